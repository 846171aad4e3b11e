/* Generated from src/ascon/c/lanes/whole.h. Do not edit. */
/* Lanes as 64-bit integers. A 32-bit CPU holds them as halves, and converts bytes cheaply. */
#ifndef LANES_H
#define LANES_H

#include <stdint.h>

#include "compiler.h"
#include "params.h"

typedef uint64_t word;
#define LANE_WORDS 1

typedef struct {
  word w[LANE_WORDS];
} lane;

ALWAYS_INLINE lane lane_constant(uint64_t value) { return (lane){{value}}; }

/* The lane whose only set bit, if any, is bit 63. */
ALWAYS_INLINE lane lane_top_bit(unsigned bit) { return (lane){{(word)bit << 63}}; }

ALWAYS_INLINE lane lane_xor(lane x, lane y) { return (lane){{x.w[0] ^ y.w[0]}}; }

ALWAYS_INLINE lane lane_rotate(lane x, unsigned n) {
  return (lane){{x.w[0] >> n | x.w[0] << (64 - n)}};
}

/* Where byte `i` of a lane sits, counted from its least significant end. */
#define BYTE_AT(i) (ASCON_BIG_ENDIAN ? 7 - (i) : (i))

ALWAYS_INLINE lane lane_load(const uint8_t* p) {
  const uint32_t low = p[BYTE_AT(0)] | (uint32_t)p[BYTE_AT(1)] << 8 |
                       (uint32_t)p[BYTE_AT(2)] << 16 | (uint32_t)p[BYTE_AT(3)] << 24;
  const uint32_t high = p[BYTE_AT(4)] | (uint32_t)p[BYTE_AT(5)] << 8 |
                        (uint32_t)p[BYTE_AT(6)] << 16 | (uint32_t)p[BYTE_AT(7)] << 24;
  return (lane){{(word)high << 32 | low}};
}

ALWAYS_INLINE void lane_store(uint8_t* p, lane x) {
  const uint32_t low = (uint32_t)x.w[0], high = (uint32_t)(x.w[0] >> 32);
  p[BYTE_AT(0)] = (uint8_t)low;
  p[BYTE_AT(1)] = (uint8_t)(low >> 8);
  p[BYTE_AT(2)] = (uint8_t)(low >> 16);
  p[BYTE_AT(3)] = (uint8_t)(low >> 24);
  p[BYTE_AT(4)] = (uint8_t)high;
  p[BYTE_AT(5)] = (uint8_t)(high >> 8);
  p[BYTE_AT(6)] = (uint8_t)(high >> 16);
  p[BYTE_AT(7)] = (uint8_t)(high >> 24);
}

#endif
