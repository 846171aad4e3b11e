/* Generated from src/ascon/entry/auth_entry.h. Do not edit. */
/* SUPERCOP's entry points, on the including file's `compute_tag`, which is never inlined. */
#include "api.h"
#include "crypto_auth.h"
#include "stack_depth.h"

/* The mode's frame lies above all that the kernel needs. */
enum { KERNEL_STACK_DEPTH = STACK_DEPTH };
#undef STACK_DEPTH
#define STACK_DEPTH (KERNEL_STACK_DEPTH + 64)
#include "stack_wipe.h"

#define CRYPTO_ABYTES CRYPTO_BYTES
#include "tags.h"

#ifdef CRYPTO_MAXMESSAGEBYTES
#define IS_TOO_LONG(length) ((length) > CRYPTO_MAXMESSAGEBYTES)
#else
#define IS_TOO_LONG(length) 0
#endif

int crypto_auth(unsigned char* out, const unsigned char* in, unsigned long long inlen,
                const unsigned char* k) {
  if (IS_TOO_LONG(inlen)) return -1;
  compute_tag(out, in, (size_t)inlen, k);
  wipe_stack();
  return 0;
}

int crypto_auth_verify(const unsigned char* h, const unsigned char* in, unsigned long long inlen,
                       const unsigned char* k) {
  uint32_t expected[TAG_WORDS];
  if (IS_TOO_LONG(inlen)) return -1;
  compute_tag((uint8_t*)expected, in, (size_t)inlen, k);
  const int authentic = tag_matches(expected, h);
  wipe_stack();
  return authentic - 1;
}
