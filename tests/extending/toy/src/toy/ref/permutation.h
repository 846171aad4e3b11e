/* A toy permutation of ten words, with no security. Its table is indexed by secrets. */
#ifndef PERMUTATION_H
#define PERMUTATION_H

#define STATE_WORDS 10
#include "byte_state.h"

enum { ROUNDS = 3 };
#define USES_ROUNDS(n) ((n) == ROUNDS)

uint32_t toy_mix(uint32_t word);

static inline void permute(state* s, int rounds) {
  static const uint32_t table[4] = {0x9e3779b9, 0x7f4a7c15, 0xf39cc060, 0x5cedc834};
  for (int i = 0; i < rounds * STATE_WORDS; i++) {
    const uint32_t word = s->w[i % STATE_WORDS];
    s->w[(i + 1) % STATE_WORDS] += toy_mix(word) ^ table[word % 4];
  }
}

#endif
