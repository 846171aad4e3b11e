/* Generated from src/ascon/c/lanes/interleaved.h. Do not edit. */
/* Bit-interleaved lanes: one word holds the even bits, the other the odd bits rotated left by SKEW.
 *
 * A lane rotation is then two word rotations. At a skew of 4, half of the rotation by 7 vanishes.
 */
#ifndef LANES_H
#define LANES_H

#include <stdint.h>

#include "compiler.h"
#include "params.h"
#include "scheduling.h"

typedef uint32_t word;
#define LANE_WORDS 2
#define SKEW 4

/* As a struct, GCC at -Og gives every intermediate lane a place on the stack: 7 KB in all. */
typedef union {
  word w[LANE_WORDS];
  uint64_t whole;
} lane;

ALWAYS_INLINE word rotate_word(word x, unsigned n) { return x >> (n & 31) | x << (-n & 31); }

/* Exchanges the upper fields of the first word with the lower fields of the second. */
ALWAYS_INLINE lane swap_fields(lane x, unsigned width, word mask) {
  const word difference = (x.w[0] >> width ^ x.w[1]) & mask;
  return (lane){{x.w[0] ^ difference << width, x.w[1] ^ difference}};
}

/* From the even and the odd bytes of a lane to its even and odd bits. */
ALWAYS_INLINE lane separate_bits(lane x) {
  x = swap_fields(swap_fields(swap_fields(x, 4, 0x0f0f0f0f), 2, 0x33333333), 1, 0x55555555);
  return (lane){{x.w[0], rotate_word(x.w[1], 32 - SKEW)}};
}

ALWAYS_INLINE lane merge_bits(lane x) {
  x.w[1] = rotate_word(x.w[1], SKEW);
  return swap_fields(swap_fields(swap_fields(x, 1, 0x55555555), 2, 0x33333333), 4, 0x0f0f0f0f);
}

ALWAYS_INLINE lane lane_constant(uint64_t value) {
  const lane halves = {{(word)value, (word)(value >> 32)}};
  return separate_bits(swap_fields(swap_fields(halves, 16, 0x0000ffff), 8, 0x00ff00ff));
}

/* The lane whose only set bit, if any, is bit 63. */
ALWAYS_INLINE lane lane_top_bit(unsigned bit) { return (lane){{0, (word)bit << (SKEW - 1)}}; }

ALWAYS_INLINE lane lane_xor(lane x, lane y) { return (lane){{x.w[0] ^ y.w[0], x.w[1] ^ y.w[1]}}; }

/* An odd amount exchanges the even and the odd bits. */
ALWAYS_INLINE lane lane_rotate(lane x, unsigned n) {
  const unsigned half = n >> 1;
  if ((n & 1) == 0) return (lane){{rotate_word(x.w[0], half), rotate_word(x.w[1], half)}};
  return (lane){{rotate_word(x.w[1], half + SKEW), rotate_word(x.w[0], half + 1 - SKEW)}};
}

/* Where byte `i` of a lane sits, counted from its least significant end. */
#define BYTE_AT(i) (ASCON_BIG_ENDIAN ? 7 - (i) : (i))

/* Bytes move singly, so putting every other one in each word is free and saves two swaps. */
ALWAYS_INLINE word load_alternate(const uint8_t* p, int first) {
  return p[BYTE_AT(first)] | (word)p[BYTE_AT(first + 2)] << 8 | (word)p[BYTE_AT(first + 4)] << 16 |
         (word)p[BYTE_AT(first + 6)] << 24;
}

ALWAYS_INLINE void store_alternate(uint8_t* p, int first, word x) {
  p[BYTE_AT(first)] = (uint8_t)x;
  p[BYTE_AT(first + 2)] = (uint8_t)(x >> 8);
  p[BYTE_AT(first + 4)] = (uint8_t)(x >> 16);
  p[BYTE_AT(first + 6)] = (uint8_t)(x >> 24);
}

ALWAYS_INLINE lane lane_load(const uint8_t* p) {
  return separate_bits((lane){{load_alternate(p, 0), load_alternate(p, 1)}});
}

ALWAYS_INLINE void lane_store(uint8_t* p, lane x) {
  x = merge_bits(x);
  store_alternate(p, 0, x.w[0]);
  store_alternate(p, 1, x.w[1]);
}

#endif
