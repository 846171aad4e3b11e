#include "checksum.h"

#include <string.h>

#include "bytes.h"

#pragma GCC diagnostic ignored "-Wunknown-pragmas" /* avr-gcc 5 cannot unroll on request */

enum { KEY_BYTES = 32, INPUT_BYTES = 16, BLOCK_BYTES = 64 };

static inline uint32_t rotate_left(uint32_t x, int n) { return x << n | x >> (32 - n); }

/* Salsa20 works on a 4x4 matrix of words. Each quarter round starts on the diagonal, and goes
 * down a column or along a row, wrapping around. */
typedef uint32_t matrix[4][4];

static inline void quarter_round(uint32_t* y0, uint32_t* y1, uint32_t* y2, uint32_t* y3) {
  *y1 ^= rotate_left(*y0 + *y3, 7);
  *y2 ^= rotate_left(*y1 + *y0, 9);
  *y3 ^= rotate_left(*y2 + *y1, 13);
  *y0 ^= rotate_left(*y3 + *y2, 18);
}

static inline void column_round(matrix m) {
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++) {
    quarter_round(&m[i][i], &m[(i + 1) % 4][i], &m[(i + 2) % 4][i], &m[(i + 3) % 4][i]);
  }
}

static inline void row_round(matrix m) {
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++) {
    quarter_round(&m[i][i], &m[i][(i + 1) % 4], &m[i][(i + 2) % 4], &m[i][(i + 3) % 4]);
  }
}

/* The first `length` bytes of a Salsa20 block. `out` may be the key. */
static void salsa20(uint8_t* out, uint32_t length, const uint8_t key[KEY_BYTES],
                    const uint8_t in[INPUT_BYTES]) {
  /* The key and the input fill the places around the diagonal, "expand 32-byte k". */
  const matrix start = {
      {0x61707865, load32(key), load32(key + 4), load32(key + 8)},
      {load32(key + 12), 0x3320646e, load32(in), load32(in + 4)},
      {load32(in + 8), load32(in + 12), 0x79622d32, load32(key + 16)},
      {load32(key + 20), load32(key + 24), load32(key + 28), 0x6b206574},
  };
  matrix m;
#pragma GCC unroll 16
  for (int i = 0; i < 16; i++) m[i / 4][i % 4] = start[i / 4][i % 4];
  for (int double_rounds = 10; double_rounds; double_rounds--) {
    column_round(m);
    row_round(m);
  }
  for (uint32_t row = 0; row < 4; row++) {
    for (uint32_t column = 0; column < 4; column++, out += 4, length -= 4) {
      uint32_t word = m[row][column] + start[row][column];
      if (length < 4) {
        for (; length; length--, word >>= 8) *out++ = (uint8_t)word;
        return;
      }
      store32(out, word);
    }
  }
}

void checksum_draw(struct checksum* sum, uint8_t* out, uint32_t length) {
  static const uint8_t key[] = "generate inputs for test vectors";
  uint8_t position[INPUT_BYTES];
  store64(position, sum->draws++);
  for (uint32_t done = 0; done < length; done += BLOCK_BYTES) {
    store64(position + 8, done / BLOCK_BYTES);
    salsa20(out + done, length - done < BLOCK_BYTES ? length - done : BLOCK_BYTES, key, position);
  }
}

uint32_t checksum_draw_length(struct checksum* sum) {
  uint8_t number[8];
  checksum_draw(sum, number, sizeof number);
  /* Long division, because % on 64 bits needs libgcc, which a toolchain may lack. */
  uint64_t bits = load64(number), remainder = 0;
  for (int i = 0; i < 64; i++, bits <<= 1) {
    remainder = remainder << 1 | bits >> 63;
    if (remainder > sum->max_length) remainder -= (uint64_t)sum->max_length + 1;
  }
  return (uint32_t)remainder;
}

void checksum_absorb(struct checksum* sum, const uint8_t* in, uint32_t length) {
  uint8_t last[INPUT_BYTES] = {0};
  for (; length >= INPUT_BYTES; in += INPUT_BYTES, length -= INPUT_BYTES) {
    salsa20(sum->state, CHECKSUM_BYTES, sum->state, in);
  }
  memcpy(last, in, length);
  last[length] = 1;
  sum->state[0] ^= 1;
  salsa20(sum->state, CHECKSUM_BYTES, sum->state, last);
}

uint8_t* workspace_take(struct workspace* space, uint32_t length) {
  const uint64_t needed = ((uint64_t)space->skew + length + 7) / 8 * 8;
  if (needed > space->left) return NULL;
  uint8_t* buffer = space->next + space->skew;
  space->next += needed;
  space->left -= (uint32_t)needed;
  return buffer;
}
