/* Generated from src/ascon/c/tuning/in_order.h. Do not edit. */
/* For CPUs that run one instruction at a time: the fewest operations, and one copy of each part. */
#ifndef TUNING_H
#define TUNING_H

#include "lanes.h"

#define SUBROUTINE NEVER_INLINE

/* The S-box on one word of each lane, in 15 operations. It leaves lane 2 complemented. */
ALWAYS_INLINE void substitute(lane* x, int i) {
  const word x0 = x[0].w[i], x1 = x[1].w[i], x2 = x[2].w[i];
  const word x3 = x[3].w[i], x4 = x[4].w[i];
  const word sum12 = x1 ^ x2, sum34 = x3 ^ x4, shared = (sum12 & x2) ^ x0 ^ x4;
  x[0].w[i] = (shared | x1) ^ sum34;
  x[1].w[i] = (sum12 | x3) ^ x2 ^ shared;
  x[2].w[i] = (sum34 & x4) ^ sum12;
  x[3].w[i] = (sum34 | x0) ^ sum12;
  x[4].w[i] = x[0].w[i] ^ shared;
}

/* x ^ (x >>> near) ^ (x >>> far). Three copies of a complement are a complement. */
ALWAYS_INLINE lane diffuse(lane x, unsigned near, unsigned far) {
  return lane_xor(x, lane_rotate(lane_xor(x, lane_rotate(x, far - near)), near));
}

#endif
