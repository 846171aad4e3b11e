/* Generated from src/common/tag_state.h. Do not edit. */
/* For a mode that keeps its own state: all that aead_api.h sees is the tag, in little-endian words.
 * `run_mode` fills `w`, and wipes its own secrets. */
#ifndef TAG_STATE_H
#define TAG_STATE_H

#include "api.h"
#include "secrets.h"
#include "word_io.h"

enum { TAG_POSITION = 0, TAG_WORDS = CRYPTO_ABYTES / 4 };

typedef struct {
  uint32_t w[TAG_WORDS];
} state;

static inline uint8_t get_byte(const state* tag, size_t position) {
  return (uint8_t)(tag->w[position / 4] >> 8 * (position % 4));
}

static inline void get_bytes(uint8_t* out, const state* tag, size_t position, size_t count) {
  store_le_words(out, tag->w + position / 4, count / 4);
}

static inline void wipe_state(state* tag) { WIPE(uint32_t, tag->w, TAG_WORDS); }

#endif
