#include "checksum.h"

#include <string.h>

#include "bytes.h"

enum { KEY_BYTES = 32, INPUT_BYTES = 16, BLOCK_BYTES = 64 };

static inline uint32_t rotate_left(uint32_t x, int n) { return x << n | x >> (32 - n); }

static inline void quarter_round(uint32_t x[16], int a, int b, int c, int d) {
  x[b] ^= rotate_left(x[a] + x[d], 7);
  x[c] ^= rotate_left(x[b] + x[a], 9);
  x[d] ^= rotate_left(x[c] + x[b], 13);
  x[a] ^= rotate_left(x[d] + x[c], 18);
}

/* The first `length` bytes of a Salsa20 block. `out` may be the key. */
static void salsa20(uint8_t* out, uint32_t length, const uint8_t key[KEY_BYTES],
                    const uint8_t in[INPUT_BYTES]) {
  static const uint32_t expand_32_byte_k[4] = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};
  uint32_t start[16], x[16];
  for (int i = 0; i < 4; i++) {
    start[5 * i] = expand_32_byte_k[i];
    start[1 + i] = load32(key + 4 * i);
    start[6 + i] = load32(in + 4 * i);
    start[11 + i] = load32(key + 16 + 4 * i);
  }
  for (int i = 0; i < 16; i++) x[i] = start[i];
  for (int round = 0; round < 20; round += 2) {
    quarter_round(x, 0, 4, 8, 12);
    quarter_round(x, 5, 9, 13, 1);
    quarter_round(x, 10, 14, 2, 6);
    quarter_round(x, 15, 3, 7, 11);
    quarter_round(x, 0, 1, 2, 3);
    quarter_round(x, 5, 6, 7, 4);
    quarter_round(x, 10, 11, 8, 9);
    quarter_round(x, 15, 12, 13, 14);
  }
  uint32_t i = 0;
  for (; i + 4 <= length; i += 4) store32(out + i, x[i / 4] + start[i / 4]);
  for (; i < length; i++) out[i] = (uint8_t)((x[i / 4] + start[i / 4]) >> 8 * (i % 4));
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
  return (uint32_t)(load64(number) % ((uint64_t)sum->max_length + 1));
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
