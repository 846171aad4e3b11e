/* GIFT-128 in four bit slices, as GIFT-COFB specifies it. The state is a block, and then the key.
 */
#ifndef PERMUTATION_H
#define PERMUTATION_H

#define STATE_WORDS 8
#include "byte_state.h"

enum { ROUNDS = 40, BLOCK_BYTES = 16 };
#define USES_ROUNDS(n) ((n) == ROUNDS)

/* The cipher's words are big-endian, and those of `state` little-endian. */
static inline uint32_t swap_bytes(uint32_t x) {
  return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24;
}

/* SubCells */
static inline void substitute(uint32_t slice[4]) {
  slice[1] ^= slice[0] & slice[2];
  slice[0] ^= slice[1] & slice[3];
  slice[2] ^= slice[0] | slice[1];
  slice[3] ^= slice[2];
  slice[1] ^= slice[3];
  slice[2] ^= slice[0] & slice[1];
  const uint32_t first = slice[0];
  slice[0] = ~slice[3];
  slice[3] = first;
}

/* Bits 0, 4, ..., 28, as a byte. */
static inline uint32_t every_fourth_bit(uint32_t x) {
  x &= 0x11111111;
  x = (x | x >> 3) & 0x03030303;
  x = (x | x >> 6) & 0x000f000f;
  return (x | x >> 12) & 0xff;
}

/* PermBits: bit 4b + j of slice i goes to bit b of its byte i - j, modulo 4. */
static inline uint32_t diffuse(uint32_t x, int i) {
  return every_fourth_bit(x) << 8 * i | every_fourth_bit(x >> 1) << 8 * ((i + 3) % 4) |
         every_fourth_bit(x >> 2) << 8 * ((i + 2) % 4) |
         every_fourth_bit(x >> 3) << 8 * ((i + 1) % 4);
}

/* AddRoundKey, with the constant. */
static inline void add_constant(uint32_t slice[4], const uint32_t key[4], uint32_t constant) {
  slice[2] ^= key[1];
  slice[1] ^= key[3];
  slice[3] ^= 0x80000000 | constant;
}

static inline uint32_t rotate_half(uint32_t x, int n) { return (x >> n | x << (16 - n)) & 0xffff; }

static inline void update_key(uint32_t key[4]) {
  const uint32_t last = key[3];
  key[3] = key[2];
  key[2] = key[1];
  key[1] = key[0];
  key[0] = rotate_half(last >> 16, 2) << 16 | rotate_half(last & 0xffff, 12);
}

static inline void permute(state* s, int rounds) {
  uint32_t slice[4], key[4], constant = 0;
  for (int i = 0; i < 4; i++) {
    slice[i] = swap_bytes(s->w[i]);
    key[i] = swap_bytes(s->w[4 + i]);
  }
  for (int round = 0; round < rounds; round++) {
    constant = (constant << 1 & 0x3f) | ((constant >> 5 ^ constant >> 4 ^ 1) & 1);
    substitute(slice);
    slice[0] = diffuse(slice[0], 0);
    slice[1] = diffuse(slice[1], 1);
    slice[2] = diffuse(slice[2], 2);
    slice[3] = diffuse(slice[3], 3);
    add_constant(slice, key, constant);
    update_key(key);
  }
  for (int i = 0; i < 4; i++) s->w[i] = swap_bytes(slice[i]);
  WIPE(uint32_t, slice, 4);
  WIPE(uint32_t, key, 4);
}

#endif
