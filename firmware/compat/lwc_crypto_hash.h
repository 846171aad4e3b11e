/* Lets NIST's wrapper file compile. Nothing reads its structure, so the linker drops it. */
#ifndef LWCBENCH_LWC_CRYPTO_HASH_H
#define LWCBENCH_LWC_CRYPTO_HASH_H

#include <crypto_hash.h>

typedef struct {
  const char *variant, *implementation;
  int digest_bytes;
  __typeof__(crypto_hash)* hash;
} hash_ctx;

#endif
