/* Generated from src/photon/ref/permutation.h. Do not edit. */
/* PHOTON-256, as the specification gives it. Row i is word i, and its cell j is nibble j.
 * Each layer works on the eight cells of a row at once. */
#ifndef PERMUTATION_H
#define PERMUTATION_H

#define STATE_WORDS 8
#include "byte_state.h"

enum { ROUNDS = 12 };
#define USES_ROUNDS(n) ((n) == ROUNDS)

#define LOW_BITS 0x11111111u /* of each cell */

/* AddConstant */
static inline void add_constant(state* s, int round) {
  static const uint8_t by_round[ROUNDS] = {1, 3, 7, 14, 13, 11, 6, 12, 9, 2, 5, 10};
  static const uint8_t by_row[8] = {0, 1, 3, 7, 15, 14, 12, 8};
  for (int i = 0; i < 8; i++) s->w[i] ^= by_round[round] ^ by_row[i];
}

/* SubCells: the S-box C56B90AD3EF84712, in algebraic normal form. */
static inline void substitute(state* s) {
  for (int i = 0; i < 8; i++) {
    const uint32_t a = s->w[i], b = a >> 1, c = a >> 2, d = a >> 3;
    const uint32_t cubic = (a & b & c) ^ (a & b & d) ^ (a & c & d);
    const uint32_t y0 = a ^ c ^ d ^ (b & c);
    const uint32_t y1 = b ^ d ^ (b & d) ^ (c & d) ^ cubic;
    const uint32_t y2 = ~c ^ d ^ (a & b) ^ (a & d) ^ (b & d) ^ (a & b & d) ^ (a & c & d);
    const uint32_t y3 = ~a ^ b ^ d ^ (b & c) ^ cubic;
    s->w[i] = (y0 & LOW_BITS) | (y1 & LOW_BITS) << 1 | (y2 & LOW_BITS) << 2 | (y3 & LOW_BITS) << 3;
  }
}

/* ShiftRows */
static inline void diffuse_rows(state* s) {
  for (int i = 1; i < 8; i++) s->w[i] = s->w[i] >> 4 * i | s->w[i] << (32 - 4 * i);
}

/* Doubles each cell, modulo x^4 + x + 1. */
static inline uint32_t twice(uint32_t row) {
  const uint32_t carries = row >> 3 & LOW_BITS;
  return (row << 1 & ~LOW_BITS) ^ carries ^ carries << 1;
}

/* MixColumnSerial: eight times Serial[2, 4, 2, 11, 2, 8, 5, 6], by the bits of those numbers. */
static inline void diffuse_columns(state* s) {
  uint32_t* x = s->w;
  for (int i = 0; i < 8; i++) {
    const uint32_t eights = x[3] ^ x[5], fours = x[1] ^ x[6] ^ x[7];
    const uint32_t twos = x[0] ^ x[2] ^ x[3] ^ x[4] ^ x[7], ones = x[3] ^ x[6];
    x[0] = x[1], x[1] = x[2], x[2] = x[3], x[3] = x[4], x[4] = x[5], x[5] = x[6], x[6] = x[7];
    x[7] = twice(twice(twice(eights) ^ fours) ^ twos) ^ ones;
  }
}

static inline void permute(state* s, int rounds) {
  for (int round = 0; round < rounds; round++) {
    add_constant(s, round);
    substitute(s);
    diffuse_rows(s);
    diffuse_columns(s);
  }
}

#endif
