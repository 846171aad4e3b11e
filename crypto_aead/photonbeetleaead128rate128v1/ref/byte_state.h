/* Generated from src/common/byte_state.h. Do not edit. */
/* A state of little-endian words, as the bytes that a mode works on. Define STATE_WORDS first. */
#ifndef BYTE_STATE_H
#define BYTE_STATE_H

#include <stddef.h>
#include <stdint.h>

#include "secrets.h"

#define STATE_BYTES (4 * STATE_WORDS)

typedef struct {
  uint32_t w[STATE_WORDS];
} state;

static inline uint8_t get_byte(const state* s, size_t position) {
  return (uint8_t)(s->w[position / 4] >> 8 * (position % 4));
}

static inline void xor_byte(state* s, size_t position, uint8_t value) {
  s->w[position / 4] ^= (uint32_t)value << 8 * (position % 4);
}

static inline void get_bytes(uint8_t* out, const state* s, size_t position, size_t count) {
  for (size_t i = 0; i < count; i++) out[i] = get_byte(s, position + i);
}

static inline void xor_bytes(state* s, size_t position, const uint8_t* in, size_t count) {
  for (size_t i = 0; i < count; i++) xor_byte(s, position + i, in[i]);
}

static inline size_t at_most(size_t limit, size_t count) { return count < limit ? count : limit; }

static inline void wipe_state(state* s) { WIPE(uint32_t, s->w, STATE_WORDS); }

#endif
