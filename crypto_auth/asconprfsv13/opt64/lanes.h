/* Generated from src/ascon/c/lanes/whole.h. Do not edit. */
/* Lanes as 64-bit integers. A 32-bit CPU holds them as halves, and converts bytes cheaply. */
#ifndef LANES_H
#define LANES_H

#include <stdint.h>

#include "compiler.h"
#include "params.h"
#include "scheduling.h"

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

/* RV64 may trap on a misaligned access, so compilers keep the bytes below apart. A lane at a
 * multiple of 8 goes in one access instead, unless its bytes must be reversed and there is no Zbb
 * for that. */
#if defined(__GNUC__) && defined(__riscv) && __riscv_xlen == 64 && \
    __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && (!ASCON_BIG_ENDIAN || defined(__riscv_zbb))
#define ALIGNED_LANES_GO_WHOLE
/* Volatile, or GCC merges the two ways into the one that takes any address. */
typedef volatile word __attribute__((may_alias)) stored_word;
ALWAYS_INLINE int is_aligned(const uint8_t* p) {
  return __builtin_expect((uintptr_t)p % 8 == 0, 1);
}
ALWAYS_INLINE word in_byte_order(word w) { return ASCON_BIG_ENDIAN ? __builtin_bswap64(w) : w; }
#endif

ALWAYS_INLINE lane lane_load(const uint8_t* p) {
#ifdef ALIGNED_LANES_GO_WHOLE
  if (is_aligned(p)) return (lane){{in_byte_order(*(const stored_word*)(const void*)p)}};
#endif
  const uint32_t low = p[BYTE_AT(0)] | (uint32_t)p[BYTE_AT(1)] << 8 |
                       (uint32_t)p[BYTE_AT(2)] << 16 | (uint32_t)p[BYTE_AT(3)] << 24;
  const uint32_t high = p[BYTE_AT(4)] | (uint32_t)p[BYTE_AT(5)] << 8 |
                        (uint32_t)p[BYTE_AT(6)] << 16 | (uint32_t)p[BYTE_AT(7)] << 24;
  return (lane){{(word)high << 32 | low}};
}

ALWAYS_INLINE void lane_store(uint8_t* p, lane x) {
#ifdef ALIGNED_LANES_GO_WHOLE
  if (is_aligned(p)) {
    *(stored_word*)(void*)p = in_byte_order(x.w[0]);
    return;
  }
#endif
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
