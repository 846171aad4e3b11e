/* Ascon hashing on any back end's kernel. */
#include "api.h"
#include "byte_sponge.h"
#include "kernel_permutation.h"

/* The last byte is left to the loop, so that no permutation is wasted. */
static void squeeze(state* s, uint8_t* out, size_t length) {
  if (length == 0) return;
  const size_t done = run_blocks(s, STEP_SQUEEZE, out, NULL, length - 1, ASCON_ROUNDS_B);
  for (size_t i = done; i < length; i++) {
    if (i > done && i % ASCON_RATE == 0) permute(s, ASCON_ROUNDS_B);
    out[i] = s->bytes[i % ASCON_RATE];
  }
}

NEVER_INLINE void sponge(uint8_t* out, size_t out_length, const uint8_t* in, size_t in_length,
                         const uint8_t* customization, size_t customization_length) {
  static const stored_lane start[5] = STORED_START;
  state s;
  wipe_state(&s);
  xor_bytes(s.bytes, start, sizeof start);

  if (ASCON_CUSTOMIZED) { /* the string's length in bits is a block of its own, before the string */
    s.bytes[0] ^= (uint8_t)(customization_length << 3);
    s.bytes[1] ^= (uint8_t)(customization_length >> 5);
    permute(&s, ASCON_ROUNDS_A);
    absorb(&s, customization, customization_length, ASCON_ROUNDS_B, ASCON_ROUNDS_A);
  }
  absorb(&s, in, in_length, ASCON_ROUNDS_B, ASCON_ROUNDS_A);
  squeeze(&s, out, out_length);
  wipe_state(&s);
}

#include "hash_entry.h"
