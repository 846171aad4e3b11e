/* Skinny-128-384+, as the specification gives it, with a row of four cells in each word. The state
 * is BLOCKS blocks, which the mode defines first, and then their tweakey. */
#ifndef PERMUTATION_H
#define PERMUTATION_H

#define STATE_WORDS (4 * BLOCKS + 12)
#include "byte_state.h"

enum { ROUNDS = 40, BLOCK_BYTES = 16 };
enum { TK1 = BLOCKS * BLOCK_BYTES, TK2 = TK1 + BLOCK_BYTES, TK3 = TK2 + BLOCK_BYTES };
#define USES_ROUNDS(n) ((n) == ROUNDS)

/* The same bits of each cell in a row. */
#define EACH(bits) ((bits) * UINT32_C(0x01010101))

/* x4 ^= NOR(x7, x6) and x0 ^= NOR(x3, x2) */
#define NOR_LAYER(x) ((x) ^ (~((x) >> 3 | (x) >> 2) & EACH(0x11)))

/* SubCells */
static inline uint32_t substitute(uint32_t x) {
  for (int layer = 0; layer < 3; layer++) {
    x = NOR_LAYER(x);
    x = (x & EACH(0x06)) << 5 | (x & EACH(0xc8)) >> 2 | (x & EACH(0x10)) >> 1 |
        (x & EACH(0x01)) << 2 | (x & EACH(0x20)) >> 5;
  }
  x = NOR_LAYER(x);
  return (x & EACH(0xf9)) | (x & EACH(0x02)) << 1 | (x & EACH(0x04)) >> 1;
}

/* AddConstants and AddRoundTweakey */
static inline void add_constant(uint32_t row[4], const uint32_t tweakey[12], uint32_t constant) {
  row[0] ^= tweakey[0] ^ tweakey[4] ^ tweakey[8] ^ (constant & 0xf);
  row[1] ^= tweakey[1] ^ tweakey[5] ^ tweakey[9] ^ constant >> 4;
  row[2] ^= 2;
}

/* ShiftRows and MixColumns */
static inline void diffuse(uint32_t row[4]) {
  const uint32_t r0 = row[0], r1 = row[1] << 8 | row[1] >> 24;
  const uint32_t r2 = row[2] << 16 | row[2] >> 16, r3 = row[3] << 24 | row[3] >> 8;
  row[0] = r0 ^ r2 ^ r3;
  row[1] = r0;
  row[2] = r1 ^ r2;
  row[3] = r0 ^ r2;
}

static inline uint32_t cell(const uint32_t row[4], int i) { return row[i / 4] >> i % 4 * 8 & 0xff; }

static inline void move_cells(uint32_t tk[4]) {
  const uint32_t r0 = cell(tk, 9) | cell(tk, 15) << 8 | cell(tk, 8) << 16 | cell(tk, 13) << 24;
  const uint32_t r1 = cell(tk, 10) | cell(tk, 14) << 8 | cell(tk, 12) << 16 | cell(tk, 11) << 24;
  tk[2] = tk[0];
  tk[3] = tk[1];
  tk[0] = r0;
  tk[1] = r1;
}

static inline void update_tweakey(uint32_t tweakey[12]) {
  for (int i = 0; i < 3; i++) move_cells(tweakey + 4 * i);
  for (int i = 0; i < 2; i++) {
    const uint32_t x = tweakey[4 + i], y = tweakey[8 + i];
    tweakey[4 + i] = (x << 1 & EACH(0xfe)) | ((x >> 7 ^ x >> 5) & EACH(0x01));
    tweakey[8 + i] = (y >> 1 & EACH(0x7f)) | ((y << 7 ^ y << 1) & EACH(0x80));
  }
}

static inline void permute(state* s, int rounds) {
  uint32_t tweakey[12], constant = 0;
  for (int i = 0; i < 12; i++) tweakey[i] = s->w[TK1 / 4 + i];
  for (int round = 0; round < rounds; round++) {
    constant = (constant << 1 & 0x3f) | ((constant >> 5 ^ constant >> 4 ^ 1) & 1);
    for (uint32_t* row = s->w; row < s->w + 4 * BLOCKS; row += 4) {
      for (int i = 0; i < 4; i++) row[i] = substitute(row[i]);
      add_constant(row, tweakey, constant);
      diffuse(row);
    }
    update_tweakey(tweakey);
  }
  WIPE(uint32_t, tweakey, 12);
}

/* Adds `count` bytes from in[from] to a block of `size`. If they are fewer, it ends with `count`.
 */
static inline void xor_padded(state* s, size_t position, size_t size, const uint8_t* in,
                              size_t from, size_t count) {
  for (size_t i = 0; i < count; i++) xor_byte(s, position + i, in[from + i]);
  if (count < size) xor_byte(s, position + size - 1, (uint8_t)count);
}

static inline void set_padded(state* s, size_t position, size_t size, const uint8_t* in,
                              size_t from, size_t count) {
  for (size_t i = 0; i < size / 4; i++) s->w[position / 4 + i] = 0;
  xor_padded(s, position, size, in, from, count);
}

#endif
