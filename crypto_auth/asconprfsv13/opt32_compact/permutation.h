/* Generated from src/ascon/c_compact/permutation.h. Do not edit. */
/* The Ascon permutation with one round of code, on a state in memory.
 *
 * It needs no 64-bit arithmetic and no more than eight registers, which suits the Cortex-M0. */
#ifndef PERMUTATION_H
#define PERMUTATION_H

#include <stdint.h>

#include "compiler.h"
#include "rounds_place.h"

/* Lane i is words 2i, its low half, and 2i + 1. */
#define STATE_WORDS 10

#if ROUNDS_ARE_LINKED
#define permute linked_rounds
#define ROUNDS_LINKAGE
void permute(uint32_t* x, unsigned rounds);
#else
#define ROUNDS_LINKAGE static
#endif

#if ROUNDS_ARE_HERE

/* Volatile, so that a word goes back to the state at once, and is not spilled to the stack. */
typedef volatile uint32_t stored_word;

/* The S-box on one half of each lane. */
ALWAYS_INLINE void substitute(stored_word* x) {
  const uint32_t x0 = x[0], x4 = x[8], x3 = x[6], sum34 = x3 ^ x4;
  const uint32_t x2 = x[4], sum12 = x[2] ^ x2;
  x[4] = ~((sum34 & x4) ^ sum12);
  x[6] = (sum34 | x0) ^ sum12;
  const uint32_t shared = (sum12 & x2) ^ x0 ^ x4;
  const uint32_t y0 = (shared | x[2]) ^ sum34;
  x[2] = (sum12 | x3) ^ x2 ^ shared;
  x[0] = y0;
  x[8] = y0 ^ shared;
}

/* One half of a lane that is rotated right by n, where n % 32 is not 0. */
#define ROTATED(own, other, n)                               \
  ((n) < 32 ? (own) >> (n) % 32 ^ (other) << (32 - (n) % 32) \
            : (other) >> (n) % 32 ^ (own) << (32 - (n) % 32))

#define DIFFUSE(lane, near, far)                                           \
  {                                                                        \
    const uint32_t low = (lane)[0], high = (lane)[1];                      \
    (lane)[0] = low ^ ROTATED(low, high, near) ^ ROTATED(low, high, far);  \
    (lane)[1] = high ^ ROTATED(high, low, near) ^ ROTATED(high, low, far); \
  }

/* The round constant falls by 15 a round, and so counts the rounds too. */
#define CONSTANT_AFTER_LAST 0x3c

ROUNDS_LINKAGE void permute(uint32_t* x, unsigned rounds) {
  stored_word* const words = x;
  unsigned constant = CONSTANT_AFTER_LAST + 15 * rounds;
  do {
    words[4] ^= constant;
    substitute(words);
    substitute(words + 1);
    DIFFUSE(words, 19, 28)
    DIFFUSE(words + 2, 39, 61)
    DIFFUSE(words + 4, 1, 6)
    DIFFUSE(words + 6, 10, 17)
    DIFFUSE(words + 8, 7, 41)
    constant -= 15;
  } while (constant != CONSTANT_AFTER_LAST);
}

#endif
#endif
