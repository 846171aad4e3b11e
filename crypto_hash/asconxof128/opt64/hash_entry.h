/* Generated from src/ascon/entry/hash_entry.h. Do not edit. */
/* The entry points of a hash, an XOF or a customized XOF, on the including file's `sponge`, which
 * is never inlined. */
#include "api.h"
#include "params.h"
#include "stack_wipe.h"

#if ASCON_CUSTOMIZED

#include "crypto_cxof.h"

int crypto_cxof(unsigned char* out, unsigned long long outlen, const unsigned char* in,
                unsigned long long inlen, const unsigned char* cs, unsigned long long cslen) {
  if (cslen > ASCON_MAX_CUSTOMIZATION_BYTES) return -1;
  sponge(out, (size_t)outlen, in, (size_t)inlen, cs, (size_t)cslen);
  wipe_stack();
  return 0;
}

#else

#include "crypto_hash.h"

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  sponge(out, CRYPTO_BYTES, in, (size_t)inlen, NULL, 0);
  wipe_stack();
  return 0;
}

#endif

#if ASCON_EXTENDABLE

#ifdef CRYPTO_NAMESPACE
#define crypto_xof CRYPTO_NAMESPACE(xof)
#endif

int crypto_xof(unsigned char* out, unsigned long long outlen, const unsigned char* in,
               unsigned long long inlen) {
  sponge(out, (size_t)outlen, in, (size_t)inlen, NULL, 0);
  wipe_stack();
  return 0;
}

#endif
