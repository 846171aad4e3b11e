/* Generated from src/common/padded_block.h. Do not edit. */
/* Blocks of words on a little-endian CPU, the last of which may be short. */
#ifndef PADDED_BLOCK_H
#define PADDED_BLOCK_H

#include "secrets.h"
#include "word_io.h"

static inline size_t at_most(size_t limit, size_t count) { return count < limit ? count : limit; }

/* Volatile, or the compiler would call memcpy. */
static inline void copy_bytes(volatile uint8_t* out, const uint8_t* in, size_t count) {
  for (size_t i = 0; i < count; i++) out[i] = in[i];
}

/* A block of `rate` bytes from `count` bytes. If they are fewer, a 1 and zeros follow. */
static inline void load_padded(uint32_t* block, const uint8_t* in, size_t count, size_t rate) {
  if (count == rate) {
    load_le_words(block, in, rate / 4);
  } else {
    WIPE(uint32_t, block, rate / 4);
    copy_bytes((uint8_t*)block, in, count);
    ((uint8_t*)block)[count] = 0x01;
  }
}

static inline void store_truncated(uint8_t* out, const uint32_t* block, size_t count, size_t rate) {
  if (count == rate) {
    store_le_words(out, block, rate / 4);
  } else {
    copy_bytes(out, (const uint8_t*)block, count);
  }
}

#endif
