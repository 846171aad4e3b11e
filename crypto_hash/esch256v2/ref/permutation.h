/* Generated from src/sparkle/ref/permutation.h. Do not edit. */
/* SPARKLE384, as the specification gives it. Branch i is the words 2i (x) and 2i + 1 (y). */
#ifndef PERMUTATION_H
#define PERMUTATION_H

#define STATE_WORDS 12
#include "byte_state.h"

enum { SLIM = 7, BIG = 11, BRANCHES = 6, HALF = 3, PAD_BYTE = 0x80 };
#define USES_ROUNDS(n) ((n) == SLIM || (n) == BIG)

static const uint32_t constants[8] = {0xb7e15162, 0xbf715880, 0x38b4da56, 0x324e7738,
                                      0xbb1185eb, 0x4f7c7b57, 0xcfbfa1c8, 0xc2b3293d};

static inline uint32_t rotate_right(uint32_t x, int n) { return x >> n | x << (-n & 31); }

static inline void alzette_round(uint32_t branch[2], int first, int second, uint32_t constant) {
  branch[0] += rotate_right(branch[1], first);
  branch[1] ^= rotate_right(branch[0], second);
  branch[0] ^= constant;
}

static inline void add_constant(state* s, int step) {
  s->w[1] ^= constants[step % 8];
  s->w[3] ^= (uint32_t)step;
}

/* An Alzette box on each branch. */
static inline void substitute(state* s) {
  for (int i = 0; i < BRANCHES; i++) {
    alzette_round(s->w + 2 * i, 31, 24, constants[i]);
    alzette_round(s->w + 2 * i, 17, 17, constants[i]);
    alzette_round(s->w + 2 * i, 0, 31, constants[i]);
    alzette_round(s->w + 2 * i, 24, 16, constants[i]);
  }
}

/* Word i of M3, the Feistel function, on three branches. */
static inline uint32_t feistel_word(const uint32_t branches[2 * HALF], int i) {
  const uint32_t* crossed = branches + 1 - i % 2;
  const uint32_t sum = crossed[0] ^ crossed[2] ^ crossed[4];
  return branches[i] ^ rotate_right(sum, 16) ^ (sum & 0xffff);
}

/* The right half takes M3 of the left, turns by one branch, and the halves change places. */
static inline void diffuse(state* s) {
  uint32_t mixed[2 * HALF];
  for (int i = 0; i < 2 * HALF; i++) mixed[i] = s->w[2 * HALF + i] ^ feistel_word(s->w, i);
  for (int i = 0; i < 2 * HALF; i++) {
    s->w[2 * HALF + i] = s->w[i];
    s->w[i] = mixed[(i + 2) % (2 * HALF)];
  }
  WIPE(uint32_t, mixed, 2 * HALF);
}

static inline void permute(state* s, int steps) {
  for (int step = 0; step < steps; step++) {
    add_constant(s, step);
    substitute(s);
    diffuse(s);
  }
}

#endif
