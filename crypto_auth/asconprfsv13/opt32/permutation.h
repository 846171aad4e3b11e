/* Generated from src/ascon/c/permutation.h. Do not edit. */
/* The Ascon permutation, unrolled, in any lane layout. Lane 2 is always kept complemented. */
#ifndef PERMUTATION_H
#define PERMUTATION_H

#include "lanes.h"
#include "tuning.h"

#define HAS_UNROLLED_C /* whose spills stack_depth.h allows for */

typedef struct {
  lane x[5];
} state;

ALWAYS_INLINE void add_constant(state* s, uint64_t constant) {
  s->x[2] = lane_xor(s->x[2], lane_constant(~constant)); /* also undoes the complement */
}

ALWAYS_INLINE void ascon_round(state* s, uint64_t constant) {
  add_constant(s, constant);
  substitute(s->x, 0);
#if LANE_WORDS == 2
  substitute(s->x, 1);
#endif
  s->x[0] = diffuse(s->x[0], 19, 28);
  s->x[1] = diffuse(s->x[1], 39, 61);
  s->x[2] = diffuse(s->x[2], 1, 6);
  s->x[3] = diffuse(s->x[3], 10, 17);
  s->x[4] = diffuse(s->x[4], 7, 41);
}

#define LAST_ROUND_CONSTANT 0x4b

#ifndef OFFERS_ONE_ROUND
#define OFFERS_ONE_ROUND 0
#endif

/* 6, 8 or 12 rounds, or for a kernel 1: each is a tail of the same twelve. */
ALWAYS_INLINE void run_rounds(state* s, int rounds) {
  if (OFFERS_ONE_ROUND && rounds == 1) goto last_1;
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
last_1:
  ascon_round(s, LAST_ROUND_CONSTANT);
}

#endif
