/* Tags, refusals, and the stack after a call. */
#include "core/arguments.h"
#include "core/mismatch.h"
#include "core/secrets.h"
#include "core/stack_wipe.h"
#include "core/verify.h"

#if defined(LWC_ASCON_KERNEL_OPT32) || defined(LWC_ASCON_KERNEL_OPT64)
#define HAS_UNROLLED_C
#endif
#include "core/zero_frame.h"

NO_INLINING void lwc_ascon_wipe_stack(void) { ZERO_FRAME(); }

NO_INLINING int lwc_ascon_zero(uint8_t* out, size_t length, int status) {
  WIPE(uint8_t, out, length);
  return status;
}

NO_INLINING int lwc_ascon_verify(uint8_t* plaintext, size_t length, uint32_t expected[TAG_WORDS],
                                 const uint8_t* tag, size_t count) {
  const volatile uint8_t* right = (uint8_t*)expected; /* volatile, so the loop cannot end early */
  uint32_t difference = 0;
  for (size_t i = 0; i < count; i++) difference |= (uint8_t)(right[i] ^ tag[i]);
  WIPE(uint32_t, expected, TAG_WORDS);
  return difference == 0 ? LWC_ASCON_OK : lwc_ascon_zero(plaintext, length, LWC_ASCON_FORGED);
}

NO_INLINING const uint8_t* lwc_ascon_add_mask(uint32_t buffer[TAG_WORDS], const uint8_t* nonce,
                                              const uint8_t* mask) {
  uint8_t* const sum = (uint8_t*)buffer;
  if (!mask) return nonce;
  for (size_t i = 0; i < LWC_ASCON_NONCE_BYTES; i++) sum[i] = (uint8_t)(nonce[i] ^ mask[i]);
  return sum;
}

/* It has no branch, even on the verdict. */
NO_INLINING int lwc_ascon_mismatch(const void* a, const void* b, size_t length) {
  const volatile uint8_t *left = (const uint8_t*)a, *right = (const uint8_t*)b;
  unsigned difference = 0;
  for (size_t i = 0; i < length; i++) {
    const uint8_t byte = left[i];
    difference |= (uint8_t)(byte ^ right[i]);
  }
  return -(int)((difference + 0xff) >> 8);
}

int lwc_ascon_compare(const void* a, const void* b, size_t length) {
  ANY_ADDRESS(a);
  ANY_ADDRESS(b);
  if (is_too_long(length)) return LWC_ASCON_BAD_LENGTH;
  const int verdict = lwc_ascon_mismatch(a, b, length);
  wipe_stack();
  return verdict;
}
