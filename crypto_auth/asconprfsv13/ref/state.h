/* Generated from src/ascon/ref/state.h. Do not edit. */
/* The 320-bit Ascon state, its permutation, and its view as a string of 40 bytes. */
#ifndef STATE_H
#define STATE_H

#include <stddef.h>
#include <stdint.h>

#include "compiler.h"
#include "params.h"
#include "secrets.h"

#define STATE_BYTES 40

typedef struct {
  uint64_t x[5];
} state;

static inline uint64_t rotate_right(uint64_t x, int n) { return x >> n | x << (64 - n); }

static inline void add_constant(state* s, int round) {
  s->x[2] ^= (uint64_t)((15 - round) << 4 | round);
}

/* The S-box in algebraic normal form, on all 64 columns at once. */
static inline void substitute(state* s) {
  const uint64_t x0 = s->x[0], x1 = s->x[1], x2 = s->x[2], x3 = s->x[3], x4 = s->x[4];
  s->x[0] = (x4 & x1) ^ x3 ^ (x2 & x1) ^ x2 ^ (x1 & x0) ^ x1 ^ x0;
  s->x[1] = x4 ^ (x3 & x2) ^ (x3 & x1) ^ x3 ^ (x2 & x1) ^ x2 ^ x1 ^ x0;
  s->x[2] = ~((x4 & x3) ^ x4 ^ x2 ^ x1);
  s->x[3] = (x4 & x0) ^ x4 ^ (x3 & x0) ^ x3 ^ x2 ^ x1 ^ x0;
  s->x[4] = (x4 & x1) ^ x4 ^ x3 ^ (x1 & x0) ^ x1;
}

static inline void diffuse(state* s) {
  s->x[0] ^= rotate_right(s->x[0], 19) ^ rotate_right(s->x[0], 28);
  s->x[1] ^= rotate_right(s->x[1], 61) ^ rotate_right(s->x[1], 39);
  s->x[2] ^= rotate_right(s->x[2], 1) ^ rotate_right(s->x[2], 6);
  s->x[3] ^= rotate_right(s->x[3], 10) ^ rotate_right(s->x[3], 17);
  s->x[4] ^= rotate_right(s->x[4], 7) ^ rotate_right(s->x[4], 41);
}

/* A permutation of fewer than 12 rounds is the last rounds of the full one. */
static inline void permute(state* s, int rounds) {
  for (int round = 12 - rounds; round < 12; round++) {
    add_constant(s, round);
    substitute(s);
    diffuse(s);
  }
}

/* Ascon v1.2 and ISAP fill a word from its top byte down; SP 800-232 from its bottom byte up. */
static inline unsigned byte_shift(size_t position) {
  return 8 * (unsigned)(ASCON_BIG_ENDIAN ? 7 - position % 8 : position % 8);
}

static inline uint8_t get_byte(const state* s, size_t position) {
  return (uint8_t)(s->x[position / 8] >> byte_shift(position));
}

static inline void xor_byte(state* s, size_t position, uint8_t value) {
  s->x[position / 8] ^= (uint64_t)value << byte_shift(position);
}

static inline void get_bytes(uint8_t* out, const state* s, size_t position, size_t count) {
  for (size_t i = 0; i < count; i++) out[i] = get_byte(s, position + i);
}

static inline void xor_bytes(state* s, size_t position, const uint8_t* in, size_t count) {
  for (size_t i = 0; i < count; i++) xor_byte(s, position + i, in[i]);
}

static inline void set_bytes(state* s, size_t position, const uint8_t* in, size_t count) {
  for (size_t i = 0; i < count; i++) xor_byte(s, position + i, get_byte(s, position + i) ^ in[i]);
}

/* Padding is a single one bit after the data. */
static inline void pad(state* s, size_t position) {
  xor_byte(s, position, ASCON_BIG_ENDIAN ? 0x80 : 0x01);
}

/* Domain separation flips the last bit of the state. */
static inline void separate_domain(state* s) {
  xor_byte(s, STATE_BYTES - 1, ASCON_BIG_ENDIAN ? 0x01 : 0x80);
}

/* Absorbs and pads the input. The caller permutes after the last block. */
static inline void absorb(state* s, const uint8_t* in, size_t length, int rounds) {
  for (; length >= ASCON_RATE; length -= ASCON_RATE, in += ASCON_RATE) {
    xor_bytes(s, 0, in, ASCON_RATE);
    permute(s, rounds);
  }
  xor_bytes(s, 0, in, length);
  pad(s, length);
}

static inline void wipe_state(state* s) { WIPE(uint64_t, s->x, 5); }

#endif
