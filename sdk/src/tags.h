/* What happens to a tag once a kernel has computed all of it. */
#ifndef LWC_ASCON_TAGS_H
#define LWC_ASCON_TAGS_H

#include "lwc_ascon.h"

enum { LEAST_TAG_BITS = 32, FULL_TAG_BITS = 128, TAG_WORDS = 4 };

/* Clears the bits of the last byte that a tag of `bits` bits leaves out. Returns its bytes. */
static inline size_t truncate_tag(uint32_t* full, unsigned bits) {
  const unsigned last = (bits - 1) / 8;
  ((uint8_t*)full)[last] &= (uint8_t)(0xff >> (7 - (bits - 1) % 8));
  return last + 1;
}

/* Compares `count` bytes, and wipes `expected`. For a wrong tag it wipes the plaintext too. */
int lwc_ascon_verify(uint8_t* plaintext, size_t length, uint32_t expected[TAG_WORDS],
                     const uint8_t* tag, size_t count);

/* Returns the nonce to use, which is in `buffer` if there is a mask. */
const uint8_t* lwc_ascon_masked(uint32_t buffer[TAG_WORDS], const uint8_t* nonce,
                                const uint8_t* mask);

#define WIPE_WORDS(words, count) \
  for (volatile uint32_t *wiped = (words), *const end = wiped + (count); wiped != end;) *wiped++ = 0

#endif
