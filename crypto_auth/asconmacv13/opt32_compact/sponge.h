/* Generated from src/ascon/c_compact/sponge.h. Do not edit. */
/* The one loop that takes bytes into the state and out of it, on a CPU of either byte order. */
#ifndef SPONGE_H
#define SPONGE_H

#include "params.h"
#include "permutation.h"
#include "secrets.h"

#define STATE_BYTES 40
#define PAD_BYTE (ASCON_BIG_ENDIAN ? 0x80 : 0x01)

#define LOW_HALF(lane) ((uint32_t)((lane) & 0xffffffffu))
#define HIGH_HALF(lane) ((uint32_t)((lane) / 0x100000000u))
#define HALVES(lane) LOW_HALF(lane), HIGH_HALF(lane)

typedef struct {
  uint32_t x[STATE_WORDS];
  uint8_t* out;        /* where `mix` writes and moves on, or NO_OUTPUT */
  uint32_t decrypting; /* all ones, or 0 */
} sponge_state;

/* The one address that no output can have. NULL will not do: memory may start at 0. */
#define NO_OUTPUT(s) ((uint8_t*)(s))

/* Byte i of the specification's state is byte i ^ byte_flip() of ours. Compilers fold it. */
ALWAYS_INLINE unsigned byte_flip(void) {
  const uint32_t one = 1;
  return (ASCON_BIG_ENDIAN ? 7u : 0u) ^ (*(const uint8_t*)&one ? 0u : 3u);
}

ALWAYS_INLINE uint8_t* state_byte(sponge_state* s, size_t position) {
  return (uint8_t*)s->x + (position ^ byte_flip());
}

/* Also where a call starts: nothing is written, and nothing decrypted. */
NEVER_INLINE void wipe_state(sponge_state* s) {
  WIPE(uint32_t, s->x, STATE_WORDS);
  s->out = NO_OUTPUT(s);
  s->decrypting = 0;
}

/* XORs `length` bytes into the state from `position` on, which is a multiple of 4. With an output,
 * each sum is written there, and when decrypting the state takes the input instead. */
NEVER_INLINE void mix(sponge_state* s, size_t position, const uint8_t* in, size_t length) {
  uint8_t* out = s->out;
#ifdef __GNUC__
  typedef uint32_t __attribute__((may_alias)) any_word;
  if (byte_flip() == 0 && ((uintptr_t)in | (uintptr_t)out | length) % 4 == 0) {
    for (any_word* word = (any_word*)(void*)state_byte(s, position); length > 0; length -= 4) {
      uint32_t sum = *word ^ *(const any_word*)(const void*)in;
      in += 4;
      if (out != NO_OUTPUT(s)) {
        *(any_word*)(void*)out = sum;
        out += 4;
        sum ^= *word & s->decrypting;
      }
      *word++ = sum;
    }
  }
#endif
  for (; length > 0; length--) {
    uint8_t* const byte = state_byte(s, position++);
    uint8_t sum = (uint8_t)(*byte ^ *in++);
    if (out != NO_OUTPUT(s)) {
      *out++ = sum;
      sum = (uint8_t)(sum ^ (*byte & s->decrypting));
    }
    *byte = sum;
  }
  s->out = out;
}

/* Runs the input through the rate, and pads it. The caller permutes after the last block. */
NEVER_INLINE void duplex(sponge_state* s, const uint8_t* in, size_t length, unsigned rounds) {
  for (; length >= ASCON_RATE; in += ASCON_RATE, length -= ASCON_RATE) {
    mix(s, 0, in, ASCON_RATE);
    permute(s->x, rounds);
  }
  mix(s, 0, in, length);
  *state_byte(s, length) ^= PAD_BYTE;
}

ALWAYS_INLINE void get_bytes(uint8_t* out, sponge_state* s, size_t length) {
  volatile uint8_t* next = out; /* volatile, or the loop becomes a call to memcpy */
  for (size_t i = 0; i < length; i++) next[i] = *state_byte(s, i);
}

/* Flips the last bit of the state. */
ALWAYS_INLINE void separate_domain(sponge_state* s) {
  s->x[ASCON_BIG_ENDIAN ? 8 : 9] ^= ASCON_BIG_ENDIAN ? 1 : 0x80000000u;
}

#endif
