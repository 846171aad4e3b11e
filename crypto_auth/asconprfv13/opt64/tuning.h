/* Generated from src/ascon/c/tuning/superscalar.h. Do not edit. */
/* For CPUs that overlap instructions: short dependency chains, and the state never leaves
 * registers. */
#ifndef TUNING_H
#define TUNING_H

#include "lanes.h"

#define SUBROUTINE ALWAYS_INLINE

/* x86-64 without BMI has no AND-NOT, and each of its operations overwrites an input. */
#if defined(__x86_64__) && !(defined(__BMI__) && defined(__BMI2__))
#define TWO_OPERAND_CPU 1
#else
#define TWO_OPERAND_CPU 0
#endif

/* RISC-V cores are narrow, so each operation counts. Without Zbb they have no AND-NOT; with it, GCC
 * meets a NOT by adding the round constant three times. */
#ifdef __riscv
#define AVOID_NOT 1
#else
#define AVOID_NOT 0
#endif

/* The S-box, at most 4 operations deep, or else in 15 with no NOT. It leaves lane 2 complemented.
 */
ALWAYS_INLINE void substitute(lane* x, int i) {
  const word x0 = x[0].w[i], x1 = x[1].w[i], x2 = x[2].w[i], x3 = x[3].w[i], x4 = x[4].w[i];
  const word sum12 = x1 ^ x2, sum34 = x3 ^ x4, sum04 = x0 ^ x4;
  word y4 = sum34 ^ (~sum04 & x1);
  if (AVOID_NOT) {
    const word shared = sum04 ^ (sum12 & x2);
    x[0].w[i] = (shared | x1) ^ sum34;
    x[1].w[i] = (sum12 | x3) ^ x2 ^ shared;
    x[2].w[i] = (sum34 & x4) ^ sum12;
    y4 = x[0].w[i] ^ shared;
  } else if (TWO_OPERAND_CPU) {
    x[0].w[i] = ((sum04 ^ x2) | x1) ^ sum34;
    x[1].w[i] = (sum12 | x3) ^ ((x1 & x2) ^ sum04);
    x[2].w[i] = (sum34 & x4) ^ sum12;
  } else {
    const word shared = sum04 ^ (~x1 & x2);
    x[0].w[i] = shared ^ y4;
    x[1].w[i] = (x1 ^ (~sum12 & x3)) ^ shared;
    x[2].w[i] = sum12 ^ (x4 & ~x3);
  }
  x[3].w[i] = (sum34 | x0) ^ sum12;
  x[4].w[i] = y4;
}

/* x ^ (x >>> near) ^ (x >>> far). Nesting the rotations saves a copy, but lengthens the chain. */
ALWAYS_INLINE lane diffuse(lane x, unsigned near, unsigned far) {
  if (TWO_OPERAND_CPU)
    return lane_xor(x, lane_rotate(lane_xor(x, lane_rotate(x, far - near)), near));
  return lane_xor(lane_xor(x, lane_rotate(x, near)), lane_rotate(x, far));
}

#endif
