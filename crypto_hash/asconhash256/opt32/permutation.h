/* Generated from src/ascon/c/permutation.h. Do not edit. */
/* The Ascon permutation, unrolled, in any lane layout. Lane 2 is always kept complemented. */
#ifndef PERMUTATION_H
#define PERMUTATION_H

#include "lanes.h"

typedef struct {
  lane x[5];
} state;

/* The S-box on one word of each lane, in 15 operations. It leaves lane 2 complemented. */
ALWAYS_INLINE void substitute(state* s, int i) {
  const word x0 = s->x[0].w[i], x1 = s->x[1].w[i], x2 = s->x[2].w[i];
  const word x3 = s->x[3].w[i], x4 = s->x[4].w[i];
  const word sum12 = x1 ^ x2, sum34 = x3 ^ x4, shared = (sum12 & x2) ^ x0 ^ x4;
  s->x[0].w[i] = (shared | x1) ^ sum34;
  s->x[1].w[i] = (sum12 | x3) ^ x2 ^ shared;
  s->x[2].w[i] = (sum34 & x4) ^ sum12;
  s->x[3].w[i] = (sum34 | x0) ^ sum12;
  s->x[4].w[i] = s->x[0].w[i] ^ shared;
}

/* x ^ (x >>> near) ^ (x >>> far). Three copies of a complement are a complement. */
ALWAYS_INLINE lane diffuse(lane x, unsigned near, unsigned far) {
  return lane_xor(x, lane_rotate(lane_xor(x, lane_rotate(x, far - near)), near));
}

ALWAYS_INLINE void ascon_round(state* s, uint64_t constant) {
  s->x[2] = lane_xor(s->x[2], lane_constant(~constant)); /* also undoes the complement */
  substitute(s, 0);
#if LANE_WORDS == 2
  substitute(s, 1);
#endif
  s->x[0] = diffuse(s->x[0], 19, 28);
  s->x[1] = diffuse(s->x[1], 39, 61);
  s->x[2] = diffuse(s->x[2], 1, 6);
  s->x[3] = diffuse(s->x[3], 10, 17);
  s->x[4] = diffuse(s->x[4], 7, 41);
}

#define LAST_ROUND_CONSTANT 0x4b

/* 6, 8 or 12 rounds: each is a tail of the same twelve. */
ALWAYS_INLINE void run_rounds(state* s, int rounds) {
  if (ASCON_USES_ROUNDS(6) && rounds == 6) goto last_6;
  if (ASCON_USES_ROUNDS(8) && rounds == 8) goto last_8;
  ascon_round(s, 0xf0);
  ascon_round(s, 0xe1);
  ascon_round(s, 0xd2);
  ascon_round(s, 0xc3);
last_8:
  ascon_round(s, 0xb4);
  ascon_round(s, 0xa5);
last_6:
  ascon_round(s, 0x96);
  ascon_round(s, 0x87);
  ascon_round(s, 0x78);
  ascon_round(s, 0x69);
  ascon_round(s, 0x5a);
  ascon_round(s, LAST_ROUND_CONSTANT);
}

#endif
