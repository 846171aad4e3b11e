/* Generated from src/photon/rv32/beetle.h. Do not edit. */
/* What PHOTON-Beetle's cipher and hash share, on the core in assembly. */
#include "core.h"
#include "padded_block.h"

enum { BLOCK_WORDS = 4, BLOCK_BYTES = 4 * BLOCK_WORDS };

typedef struct {
  uint32_t rows[ROWS];
  uint32_t block[BLOCK_WORDS]; /* input or output in transit */
} sponge;

static inline void add_block(sponge* s, size_t row, const uint8_t* in, size_t count, size_t rate) {
  load_padded(s->block, in, count, rate);
  photon_add(s->rows + row, s->block, rate / 4);
}

static inline void add_domain(sponge* s, uint32_t domain) {
  s->block[0] = domain << 29;
  photon_add(s->rows + ROWS - 1, s->block, 1);
}

static inline void absorb(sponge* s, const uint8_t* in, size_t length, size_t rate) {
  for (size_t done = 0; done < length; done += rate) {
    photon_permute(s->rows);
    add_block(s, 0, in + done, at_most(rate, length - done), rate);
  }
}

static inline void squeeze(sponge* s, uint32_t words[BLOCK_WORDS]) {
  photon_permute(s->rows);
  photon_extract(s->rows, words, BLOCK_WORDS);
}

static inline void clear_sponge(sponge* s) {
  WIPE(uint32_t, s->rows, ROWS);
  WIPE(uint32_t, s->block, BLOCK_WORDS);
}

/* The optional entry point for the permutation alone. Unused, the linker drops it. */
int crypto_permute(unsigned char* bytes, unsigned rounds, unsigned times) {
  sponge s;
  if (rounds != ROUNDS) return -1;
  clear_sponge(&s);
  for (size_t row = 0; row < ROWS; row += BLOCK_WORDS) {
    add_block(&s, row, bytes + 4 * row, BLOCK_BYTES, BLOCK_BYTES);
  }
  while (times--) photon_permute(s.rows);
  for (size_t row = 0; row < ROWS; row += BLOCK_WORDS) {
    photon_extract(s.rows + row, s.block, BLOCK_WORDS);
    store_le_words(bytes + 4 * row, s.block, BLOCK_WORDS);
  }
  clear_sponge(&s);
  return 0;
}
