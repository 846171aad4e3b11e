/* Generated from src/elephant/rv32/batch.h. Do not edit. */
/* Up to 32 blocks that are permuted together, by whichever core is quicker for their number. */
#include "core.h"
#include "padded_block.h"

enum { BLOCK_WORDS = BLOCK_BITS / 32, BLOCK_BYTES = BLOCK_BITS / 8 };
enum { WIDE = 32, NARROW = 4, PIECE_BITS = 20, PIECES = BLOCK_BITS / PIECE_BITS };

/* One call of the wide core costs more than four of the narrow one, and less than five. */
enum { MOST_FOR_NARROW = 4 * NARROW };

#define UNROLLED _Pragma("GCC unroll 8")
#define EACH_WORD(k) UNROLLED for (size_t k = 0; k < BLOCK_WORDS; k++)

typedef struct {
  uint32_t words[BLOCK_BITS];
  uint32_t scratch[BLOCK_BITS];
  size_t most_blocks; /* in any one call so far */
} batch;

/* Word k of block n. */
#define WORD_OF(b, n, k) ((b)->words[WIDE * (k) + (n)])

/* Cuts block n into pieces, NARROW words apart. Their bits above PIECE_BITS do not matter. */
static inline void cut(uint32_t* pieces, const batch* b, size_t n) {
  UNROLLED for (size_t h = 0; h < PIECES; h++) {
    const size_t k = PIECE_BITS * h / 32, start = PIECE_BITS * h % 32;
    uint32_t piece = WORD_OF(b, n, k) >> start;
    if (start + PIECE_BITS > 32) piece |= WORD_OF(b, n, k + 1) << (32 - start);
    pieces[NARROW * h] = piece;
  }
}

static inline void join(batch* b, size_t n, const uint32_t* pieces) {
  uint32_t word = 0;
  UNROLLED for (size_t h = 0; h < PIECES; h++) {
    const size_t k = PIECE_BITS * h / 32, start = PIECE_BITS * h % 32;
    const uint32_t piece = pieces[NARROW * h] & ((1u << PIECE_BITS) - 1);
    word |= piece << start;
    if (start + PIECE_BITS >= 32) {
      WORD_OF(b, n, k) = word;
      word = piece >> (32 - start);
    }
  }
}

static void permute_narrow(batch* b, size_t first, size_t count) {
  for (size_t n = 0; n < count; n++) cut(b->scratch + n, b, first + n);
  spongent_transpose(b->scratch);
  spongent_narrow(b->scratch);
  spongent_transpose(b->scratch);
  for (size_t n = 0; n < count; n++) join(b, first + n, b->scratch + n);
}

static void transpose_all(batch* b) {
  for (size_t k = 0; k < BLOCK_WORDS; k++) spongent_transpose(&WORD_OF(b, 0, k));
}

/* The places of the blocks beyond `count` may hold anything: no block affects another. */
static void permute_batch(batch* b, size_t count) {
  if (count > b->most_blocks) b->most_blocks = count;
  if (count > MOST_FOR_NARROW) {
    transpose_all(b);
    spongent_wide(b->words, b->scratch);
    transpose_all(b);
  } else {
    for (size_t n = 0; n < count; n += NARROW) permute_narrow(b, n, at_most(NARROW, count - n));
  }
}

static void permute_block(batch* b, uint32_t block[BLOCK_WORDS]) {
  EACH_WORD(k) WORD_OF(b, 0, k) = block[k];
  permute_batch(b, 1);
  EACH_WORD(k) block[k] = WORD_OF(b, 0, k);
}

/* All that has been used. */
static void wipe_batch(batch* b) {
  const int wide = b->most_blocks > MOST_FOR_NARROW;
  for (size_t k = 0; k < BLOCK_WORDS; k++) {
    WIPE(uint32_t, &WORD_OF(b, 0, k), wide ? WIDE : b->most_blocks);
  }
  WIPE(uint32_t, b->scratch, wide ? BLOCK_BITS : NARROW * PIECES);
}

/* The optional entry point for the permutation alone. Unused, the linker drops it. */
int crypto_permute(unsigned char* bytes, unsigned rounds, unsigned times) {
  uint32_t block[BLOCK_WORDS];
  batch b;
  if (rounds != ROUNDS) return -1;
  b.most_blocks = 0;
  load_le_words(block, bytes, BLOCK_WORDS);
  while (times--) permute_block(&b, block);
  store_le_words(bytes, block, BLOCK_WORDS);
  WIPE(uint32_t, block, BLOCK_WORDS);
  wipe_batch(&b);
  return 0;
}
