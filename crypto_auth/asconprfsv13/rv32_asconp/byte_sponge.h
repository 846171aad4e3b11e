/* Generated from src/ascon/modes/byte_sponge.h. Do not edit. */
/* What the shared modes are written on: the state as bytes, and any back end's kernel. */
#ifndef BYTE_SPONGE_H
#define BYTE_SPONGE_H

#include "compiler.h"
#include "kernel_interface.h"
#include "lane_bytes.h"
#include "params.h"
#include "secrets.h"

#define STATE_BYTES 40
#define PAD_BYTE (ASCON_BIG_ENDIAN ? 0x80 : 0x01)

typedef union {
  uint8_t bytes[STATE_BYTES];
  uint32_t words[STATE_WORDS];
} state;

static inline void wipe_state(state* s) { WIPE(uint32_t, s->words, STATE_WORDS); }

static inline void permute(state* s, unsigned rounds) {
  crypto_blocks(NULL, NULL, ASCON_RATE, s->words, STEP_PERMUTE, rounds);
}

static inline void xor_bytes(uint8_t* to, const void* from, size_t count) {
  for (size_t i = 0; i < count; i++) to[i] ^= ((const uint8_t*)from)[i];
}

/* The stores are volatile, or the loop becomes a call to memcpy. */
static inline void copy_bytes(volatile uint8_t* to, const uint8_t* from, size_t count) {
  for (size_t i = 0; i < count; i++) to[i] = from[i];
}

static inline void separate_domain(state* s) {
  s->bytes[STATE_BYTES - 1] ^= ASCON_BIG_ENDIAN ? 0x01 : 0x80;
}

/* Gives the kernel the whole blocks, if it can take the buffers. Returns the bytes that it took. */
static inline size_t run_blocks(state* s, int step, uint8_t* out, const uint8_t* in, size_t length,
                                unsigned rounds) {
  length -= length % ASCON_RATE;
  if (length == 0 || ((uintptr_t)out | (uintptr_t)in) % ASCON_KERNEL_ALIGNMENT != 0) return 0;
  crypto_blocks(out, in, length, s->words, step, rounds);
  return length;
}

/* Runs the input through the rate, and pads it. The caller permutes after the last block. */
static inline void duplex(state* s, int step, uint8_t* out, const uint8_t* in, size_t length,
                          unsigned rounds) {
  for (size_t i = run_blocks(s, step, out, in, length, rounds); i < length; i++) {
    uint8_t* const byte = &s->bytes[i % ASCON_RATE];
    const uint8_t input = in[i], sum = (uint8_t)(*byte ^ input);
    if (step != STEP_ABSORB) out[i] = sum;
    *byte = step == STEP_DECRYPT ? input : sum;
    if ((i + 1) % ASCON_RATE == 0) permute(s, rounds);
  }
  s->bytes[length % ASCON_RATE] ^= PAD_BYTE;
}

static inline void absorb(state* s, const uint8_t* in, size_t length, unsigned rounds,
                          unsigned last_rounds) {
  duplex(s, STEP_ABSORB, NULL, in, length, rounds);
  permute(s, last_rounds);
}

#endif
