/* Generated from src/romulus/rv32/hash.c. Do not edit. */
/* Romulus-H on words. Its two calls of Skinny share a tweakey, and run side by side. */
#include "api.h"
#include "crypto_hash.h"

#define BLOCK_WORDS 8
#define ENCRYPT skinny_encrypt_pair
#include "blocks.h"

enum { RATE = 32, LAST_BLOCK_FLAG = 2 };

/* The chaining value is `left`, and the first part of the tweakey. */
typedef struct {
  uint32_t left[4], tweakey[TWEAKEY_WORDS], blocks[8];
  round_keys keys;
} hash_state;

static void compress(hash_state* s, const uint8_t* in, size_t count) {
  load_padded(s->tweakey + TK2, in, count);
  skinny_schedule(&s->keys, s->tweakey);
  for (int i = 0; i < 4; i++) s->blocks[i] = s->blocks[4 + i] = s->left[i];
  s->blocks[4] ^= 1;
  skinny_encrypt_pair(s->blocks, &s->keys);
  for (int i = 0; i < 4; i++) {
    s->tweakey[TK1 + i] = s->left[i] ^ s->blocks[4 + i];
    s->left[i] ^= s->blocks[i];
  }
  s->tweakey[TK1] ^= 1;
}

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  size_t length = (size_t)inlen;
  hash_state s;
  for (int i = 0; i < 4; i++) s.left[i] = s.tweakey[TK1 + i] = 0;
  for (; length >= RATE; in += RATE, length -= RATE) compress(&s, in, RATE);
  s.left[0] ^= LAST_BLOCK_FLAG;
  compress(&s, in, length);
  store_le_words(out, s.left, 4);
  store_le_words(out + 16, s.tweakey + TK1, 4);

  WIPE(uint32_t, s.left, 4);
  WIPE(uint32_t, s.tweakey, TWEAKEY_WORDS);
  WIPE(uint32_t, s.blocks, 8);
  skinny_wipe(&s.keys);
  return 0;
}
