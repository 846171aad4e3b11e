/* ChaCha20, as section 2.3 of RFC 8439 gives it. */
#include "secrets.h"
#include "word_io.h"

enum { ROUNDS = 20, BLOCK_WORDS = 16, BLOCK_BYTES = 64, COUNTER = 12 };

static inline uint32_t rotate_left(uint32_t x, int n) { return x << n | x >> (32 - n); }

static inline void quarter_round(uint32_t x[BLOCK_WORDS], int a, int b, int c, int d) {
  x[a] += x[b], x[d] = rotate_left(x[d] ^ x[a], 16);
  x[c] += x[d], x[b] = rotate_left(x[b] ^ x[c], 12);
  x[a] += x[b], x[d] = rotate_left(x[d] ^ x[a], 8);
  x[c] += x[d], x[b] = rotate_left(x[b] ^ x[c], 7);
}

static void permute(uint32_t x[BLOCK_WORDS]) {
  for (int round = 0; round < ROUNDS; round += 2) {
    quarter_round(x, 0, 4, 8, 12);
    quarter_round(x, 1, 5, 9, 13);
    quarter_round(x, 2, 6, 10, 14);
    quarter_round(x, 3, 7, 11, 15);
    quarter_round(x, 0, 5, 10, 15);
    quarter_round(x, 1, 6, 11, 12);
    quarter_round(x, 2, 7, 8, 13);
    quarter_round(x, 3, 4, 9, 14);
  }
}

static void start_cipher(uint32_t input[BLOCK_WORDS], const uint8_t* key, const uint8_t* nonce) {
  load_le_words(input, (const uint8_t*)"expand 32-byte k", 4);
  load_le_words(input + 4, key, 8);
  input[COUNTER] = 0;
  load_le_words(input + COUNTER + 1, nonce, 3);
}

/* Gives the counter's block, and then counts. */
static void next_block(uint8_t block[BLOCK_BYTES], uint32_t input[BLOCK_WORDS]) {
  uint32_t x[BLOCK_WORDS];
  for (int i = 0; i < BLOCK_WORDS; i++) x[i] = input[i];
  permute(x);
  for (int i = 0; i < BLOCK_WORDS; i++) store_le32(block + 4 * i, x[i] + input[i]);
  input[COUNTER]++;
  WIPE(uint32_t, x, BLOCK_WORDS);
}
