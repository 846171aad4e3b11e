/* Generated from src/xoodoo/ref/permutation.h. Do not edit. */
/* Xoodoo, as the specification gives it. Lane x of plane y is word 4y + x. */
#ifndef PERMUTATION_H
#define PERMUTATION_H

#define STATE_WORDS 12
#include "byte_state.h"

enum { ROUNDS = 12 };
#define USES_ROUNDS(n) ((n) == ROUNDS)

static inline uint32_t rotate_left(uint32_t x, int n) { return x << n | x >> (-n & 31); }

/* Moves each bit of a plane by `along_x` lanes and `along_z` places. */
static inline void shift_plane(uint32_t plane[4], int along_x, int along_z) {
  const uint32_t lanes[4] = {plane[0], plane[1], plane[2], plane[3]};
  for (int x = 0; x < 4; x++) plane[(x + along_x) % 4] = rotate_left(lanes[x], along_z);
}

/* theta, then rho west. */
static inline void diffuse_west(state* s) {
  uint32_t parity[4];
  for (int x = 0; x < 4; x++) parity[x] = s->w[x] ^ s->w[4 + x] ^ s->w[8 + x];
  for (int i = 0; i < STATE_WORDS; i++) {
    s->w[i] ^= rotate_left(parity[(i + 3) % 4], 5) ^ rotate_left(parity[(i + 3) % 4], 14);
  }
  shift_plane(s->w + 4, 1, 0);
  shift_plane(s->w + 8, 0, 11);
}

/* iota */
static inline void add_constant(state* s, int round) {
  static const uint32_t constants[ROUNDS] = {0x058, 0x038, 0x3c0, 0x0d0, 0x120, 0x014,
                                             0x060, 0x02c, 0x380, 0x0f0, 0x1a0, 0x012};
  s->w[0] ^= constants[round];
}

/* chi */
static inline void substitute(state* s) {
  for (int x = 0; x < 4; x++) {
    const uint32_t a0 = s->w[x], a1 = s->w[4 + x], a2 = s->w[8 + x];
    s->w[x] = a0 ^ (~a1 & a2);
    s->w[4 + x] = a1 ^ (~a2 & a0);
    s->w[8 + x] = a2 ^ (~a0 & a1);
  }
}

/* rho east */
static inline void diffuse_east(state* s) {
  shift_plane(s->w + 4, 0, 1);
  shift_plane(s->w + 8, 2, 8);
}

static inline void permute(state* s, int rounds) {
  for (int round = ROUNDS - rounds; round < ROUNDS; round++) {
    diffuse_west(s);
    add_constant(s, round);
    substitute(s);
    diffuse_east(s);
  }
}

#endif
