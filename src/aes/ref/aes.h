/* AES-128 as FIPS 197 gives it, on two blocks at once. A column is a little-endian word. */
#include "sbox.h"
#include "word_io.h"

enum { ROUNDS = 10, KEY_WORDS = 4 * (ROUNDS + 1), BLOCK_BYTES = 16, COLUMNS = 8 };

static inline uint32_t rotate_right(uint32_t x, int n) { return x >> n | x << (32 - n); }

/* Multiplies each byte by x. */
static inline uint32_t xtime(uint32_t word) {
  const uint32_t top = word & 0x80808080;
  return (word ^ top) << 1 ^ ((top - (top >> 7)) & 0x1b1b1b1b);
}

static inline void shift_rows(uint32_t block[4]) {
  const uint32_t old[4] = {block[0], block[1], block[2], block[3]};
  for (unsigned c = 0; c < 4; c++) {
    block[c] = (old[c] & 0xff) | (old[(c + 1) % 4] & 0xff00) | (old[(c + 2) % 4] & 0xff0000) |
               (old[(c + 3) % 4] & 0xff000000);
  }
}

/* Each byte a becomes 2a + 3b + c + d, with the bytes below it. */
static inline void mix_columns(uint32_t columns[COLUMNS]) {
  for (int i = 0; i < COLUMNS; i++) {
    const uint32_t a = columns[i], b = rotate_right(a, 8);
    columns[i] = xtime(a ^ b) ^ b ^ rotate_right(a ^ b, 16);
  }
}

static inline void add_round_key(uint32_t columns[COLUMNS], const uint32_t round_key[4]) {
  for (int c = 0; c < 4; c++) columns[c] ^= round_key[c], columns[4 + c] ^= round_key[c];
}

static void cipher(uint32_t columns[COLUMNS], const uint32_t w[KEY_WORDS]) {
  add_round_key(columns, w);
  for (int round = 1; round <= ROUNDS; round++) {
    sub_bytes(columns);
    shift_rows(columns);
    shift_rows(columns + 4);
    if (round < ROUNDS) mix_columns(columns);
    add_round_key(columns, w + 4 * round);
  }
}

static void expand_key(uint32_t w[KEY_WORDS], const uint8_t* key) {
  uint32_t temp[COLUMNS] = {0}, rcon = 1;
  load_le_words(w, key, 4);
  for (unsigned i = 4; i < KEY_WORDS; i++) {
    temp[0] = w[i - 1];
    if (i % 4 == 0) {
      sub_bytes(temp);
      temp[0] = rotate_right(temp[0], 8) ^ rcon;
      rcon = xtime(rcon);
    }
    w[i] = w[i - 4] ^ temp[0];
  }
  WIPE(uint32_t, temp, COLUMNS);
}
