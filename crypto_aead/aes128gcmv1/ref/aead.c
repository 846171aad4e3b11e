/* Generated from src/aes/ref/aead.c. Do not edit. */
/* AES-128-GCM with a nonce of 12 bytes, step by step as SP 800-38D gives it. */
#include "aes.h"
#include "linkage.h"
#include "tag_state.h"

enum { PAIR_BYTES = 2 * BLOCK_BYTES };

/* Big-endian words, so that the first bit of a block is the top bit of word 0. */
typedef struct {
  uint32_t y[4], h[4];
} ghash;

/* y = (y + block) h, by Algorithm 1. */
static void hash_block(ghash* g, const uint8_t block[BLOCK_BYTES]) {
  uint32_t z0 = 0, z1 = 0, z2 = 0, z3 = 0;
  uint32_t v0 = g->h[0], v1 = g->h[1], v2 = g->h[2], v3 = g->h[3];
  for (int i = 0; i < 4; i++) {
    uint32_t x = g->y[i] ^ load_be32(block + 4 * i);
    for (int bit = 0; bit < 32; bit++, x <<= 1) {
      const uint32_t taken = 0 - (x >> 31), overflow = 0 - (v3 & 1);
      z0 ^= v0 & taken, z1 ^= v1 & taken, z2 ^= v2 & taken, z3 ^= v3 & taken;
      v3 = v3 >> 1 | v2 << 31, v2 = v2 >> 1 | v1 << 31, v1 = v1 >> 1 | v0 << 31;
      v0 = v0 >> 1 ^ (overflow & 0xe1000000);
    }
  }
  g->y[0] = z0, g->y[1] = z1, g->y[2] = z2, g->y[3] = z3;
}

/* Zeros fill the last block. */
static void hash_padded(ghash* g, const uint8_t* in, size_t length) {
  for (; length >= BLOCK_BYTES; length -= BLOCK_BYTES, in += BLOCK_BYTES) hash_block(g, in);
  if (length > 0) {
    uint8_t last[BLOCK_BYTES] = {0};
    for (size_t i = 0; i < length; i++) last[i] = in[i];
    hash_block(g, last);
  }
}

static void store_bit_count(uint8_t out[8], uint64_t bytes) {
  store_be32(out, (uint32_t)(bytes >> 29));
  store_be32(out + 4, (uint32_t)(bytes << 3));
}

static void counter_block(uint8_t block[BLOCK_BYTES], const uint8_t* nonce, uint32_t counter) {
  for (int i = 0; i < CRYPTO_NPUBBYTES; i++) block[i] = nonce[i];
  store_be32(block + CRYPTO_NPUBBYTES, counter);
}

static void encrypt_pair(uint8_t blocks[PAIR_BYTES], const uint32_t w[KEY_WORDS]) {
  uint32_t columns[COLUMNS];
  load_le_words(columns, blocks, COLUMNS);
  cipher(columns, w);
  store_le_words(blocks, columns, COLUMNS);
  WIPE(uint32_t, columns, COLUMNS);
}

static void run_mode(state* tag, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  uint32_t w[KEY_WORDS];
  uint8_t blocks[PAIR_BYTES] = {0};
  ghash g;
  expand_key(w, key);
  counter_block(blocks + BLOCK_BYTES, nonce, 1);
  encrypt_pair(blocks, w);
  for (int i = 0; i < 4; i++) g.y[i] = 0, g.h[i] = load_be32(blocks + 4 * i);
  load_le_words(tag->w, blocks + BLOCK_BYTES, TAG_WORDS);

  hash_padded(&g, ad, ad_length);
  if (decrypting) hash_padded(&g, in, length);
  for (size_t i = 0; i < length; i++) {
    if (i % PAIR_BYTES == 0) {
      counter_block(blocks, nonce, (uint32_t)(i / BLOCK_BYTES + 2));
      counter_block(blocks + BLOCK_BYTES, nonce, (uint32_t)(i / BLOCK_BYTES + 3));
      encrypt_pair(blocks, w);
    }
    out[i] = in[i] ^ blocks[i % PAIR_BYTES];
  }
  if (!decrypting) hash_padded(&g, out, length);
  store_bit_count(blocks, ad_length);
  store_bit_count(blocks + 8, length);
  hash_block(&g, blocks);
  for (int i = 0; i < TAG_WORDS; i++) {
    store_be32(blocks, g.y[i]);
    tag->w[i] ^= load_le32(blocks);
  }

  WIPE(uint32_t, w, KEY_WORDS);
  WIPE(uint8_t, blocks, PAIR_BYTES);
  WIPE(uint32_t, g.y, 4);
  WIPE(uint32_t, g.h, 4);
}

#include "aead_api.h"

/* The cipher alone, on two blocks and then a key. Unused, the linker drops it. */
int crypto_permute(unsigned char* bytes, unsigned rounds, unsigned times) {
  uint32_t w[KEY_WORDS];
  if (rounds != ROUNDS) return -1;
  expand_key(w, bytes + PAIR_BYTES);
  while (times--) encrypt_pair(bytes, w);
  WIPE(uint32_t, w, KEY_WORDS);
  return 0;
}
