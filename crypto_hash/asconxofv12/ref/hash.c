/* Generated from src/ascon/ref/hash.c. Do not edit. */
/* Ascon hashing, step by step as the specification gives it. */
#include "bare_permutation.h"
#include "state.h"

static void squeeze(state* s, uint8_t* out, size_t length) {
  for (size_t i = 0; i < length; i++) {
    if (i % ASCON_RATE == 0) permute(s, i == 0 ? ASCON_ROUNDS_A : ASCON_ROUNDS_B);
    out[i] = get_byte(s, i % ASCON_RATE);
  }
}

/* The string's length in bits is a block of its own, before the string. */
static void customize(state* s, const uint8_t* string, size_t length) {
  s->x[0] ^= 8 * (uint64_t)length;
  permute(s, ASCON_ROUNDS_A);
  absorb(s, string, length, ASCON_ROUNDS_B);
  permute(s, ASCON_ROUNDS_A);
}

NEVER_INLINE void sponge(uint8_t* out, size_t out_length, const uint8_t* in, size_t in_length,
                         const uint8_t* customization, size_t customization_length) {
  state s = {{ASCON_IV, 0, 0, 0, 0}};
  permute(&s, ASCON_ROUNDS_A);
  if (ASCON_CUSTOMIZED) customize(&s, customization, customization_length);
  absorb(&s, in, in_length, ASCON_ROUNDS_B);
  squeeze(&s, out, out_length);
  wipe_state(&s);
}

#include "hash_entry.h"
