/* Lets NIST's wrapper file compile. Nothing reads its structure, so the linker drops it. */
#ifndef LWCBENCH_LWC_CRYPTO_AEAD_H
#define LWCBENCH_LWC_CRYPTO_AEAD_H

#include <crypto_aead.h>

typedef struct {
  const char *variant, *implementation;
  int key_bytes, nonce_bytes, tag_bytes;
  __typeof__(crypto_aead_encrypt)* encrypt;
  __typeof__(crypto_aead_decrypt)* decrypt;
} aead_ctx;

#endif
