/* Generated from src/tinyjambu/ref/permutation.h. Do not edit. */
/* TinyJAMBU's keyed permutation, 32 steps at a time. Words 0 to 3 are the shift register, and the
 * key follows them. */
#ifndef PERMUTATION_H
#define PERMUTATION_H

#define STATE_WORDS 8
#include "byte_state.h"

enum { SHORT_STEPS = 640, LONG_STEPS = 1024, KEY_WORD = 4 };
#define USES_ROUNDS(n) ((n) == SHORT_STEPS || (n) == LONG_STEPS)

/* The 32 bits from `position` on, which is not a multiple of 32. */
static inline uint32_t tap(const uint32_t bits[4], int position) {
  return bits[position / 32] >> position % 32 | bits[position / 32 + 1] << (32 - position % 32);
}

static inline void permute(state* s, int steps) {
  uint32_t* bits = s->w;
  for (int i = 0; i < steps / 32; i++) {
    const uint32_t feedback = bits[0] ^ tap(bits, 47) ^ ~(tap(bits, 70) & tap(bits, 85)) ^
                              tap(bits, 91) ^ s->w[KEY_WORD + i % 4];
    bits[0] = bits[1];
    bits[1] = bits[2];
    bits[2] = bits[3];
    bits[3] = feedback;
  }
}

#endif
