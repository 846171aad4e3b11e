/* What both modes do with blocks. The mode first defines BLOCK_WORDS, and ENCRYPT for that many. */
#include "secrets.h"
#include "skinny.h"
#include "word_io.h"

/* A block of fewer bytes than its words hold ends with their count. */
static inline void load_padded(uint32_t block[BLOCK_WORDS], const uint8_t* in, size_t count) {
  if (count == 4 * BLOCK_WORDS) {
    load_le_words(block, in, BLOCK_WORDS);
    return;
  }
  WIPE(uint32_t, block, BLOCK_WORDS - 1);
  block[BLOCK_WORDS - 1] = (uint32_t)count << 24;
  for (size_t i = 0; i < count; i++) block[i / 4] |= (uint32_t)in[i] << 8 * (i % 4);
}

/* The optional entry point for the cipher alone, on blocks and then their tweakey. */
int crypto_permute(unsigned char* bytes, unsigned rounds, unsigned times) {
  uint32_t words[BLOCK_WORDS + TWEAKEY_WORDS];
  round_keys keys;
  if (rounds != ROUNDS) return -1;
  load_le_words(words, bytes, BLOCK_WORDS + TWEAKEY_WORDS);
  skinny_schedule(&keys, words + BLOCK_WORDS);
  while (times--) ENCRYPT(words, &keys);
  store_le_words(bytes, words, BLOCK_WORDS);
  WIPE(uint32_t, words, BLOCK_WORDS + TWEAKEY_WORDS);
  skinny_wipe(&keys);
  return 0;
}
