/* Generated from src/library/core/verify.h. Do not edit. */
/* What happens to a tag once a kernel has computed all of it. */
#ifndef LWC_ASCON_VERIFY_H
#define LWC_ASCON_VERIFY_H

#include "../lwc_ascon.h"
#include "compiler.h"

enum { LEAST_TAG_BITS = 32, TAG_WORDS = 4 };

ALWAYS_INLINE size_t tag_bytes(unsigned bits) { return (bits + 7) >> 3; }

/* Clears the bits of the last byte that a tag of `bits` bits leaves out. Returns its bytes. */
ALWAYS_INLINE size_t truncate_tag(uint32_t* full, unsigned bits) {
  const size_t count = tag_bytes(bits);
  ((uint8_t*)full)[count - 1] &= (uint8_t)(0xff >> ((0u - bits) & 7));
  return count;
}

/* Compares `count` bytes, and wipes `expected`. For a wrong tag it wipes the plaintext too.
 * Optimized for size, it keeps the tag in registers; else its caller must wipe the stack. */
int lwc_ascon_verify(uint8_t* plaintext, size_t length, uint32_t expected[TAG_WORDS],
                     const uint8_t* tag, size_t count);

/* Returns the nonce to use, which is in `buffer` if there is a mask. */
const uint8_t* lwc_ascon_add_mask(uint32_t buffer[TAG_WORDS], const uint8_t* nonce,
                                  const uint8_t* mask);

#endif
