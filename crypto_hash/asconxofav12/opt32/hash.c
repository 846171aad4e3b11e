/* Generated from src/ascon/c/hash.c. Do not edit. */
/* Ascon hashing in portable C, on any lane layout. */
#include "bare_permutation.h"
#include "sponge.h"

enum { SQUEEZE = FIRST_MODE_STEP };

ALWAYS_INLINE void mode_step(state* s, int step, uint8_t* out, const uint8_t* in, size_t offset) {
  (void)step;
  (void)in;
  lane_store(out + offset, s->x[0]);
}

/* The string's length in bits is a block of its own, before the string. */
ALWAYS_INLINE void customize(state* s, const uint8_t* string, size_t length) {
  xor_into(&s->x[0], lane_constant(8 * (uint64_t)length));
  permute(s, ASCON_ROUNDS_A);
  absorb(s, string, length, ASCON_ROUNDS_B);
  permute(s, ASCON_ROUNDS_A);
}

/* `length` is not 0. The last 1 to 8 bytes come apart, so that no permutation is wasted. */
ALWAYS_INLINE void squeeze(state* s, uint8_t* out, size_t length) {
  const size_t done = whole_block_bytes(length - 1);
  permute(s, ASCON_ROUNDS_A);
  if (done > 0) run_blocks(s, SQUEEZE, ASCON_ROUNDS_B, out, NULL, done);
  if (length % 8 == 0) {
    write_lane(out + done, s->x[0]);
    return;
  }
  uint8_t last[8];
  write_lane(last, s->x[0]);
  for (size_t i = done; i < length; i++) out[i] = last[i % 8];
  WIPE(uint8_t, last, sizeof last);
}

NEVER_INLINE void sponge(uint8_t* out, size_t out_length, const uint8_t* in, size_t in_length,
                         const uint8_t* customization, size_t customization_length) {
  state s; /* p^a(IV || 0*) is a constant. */
  s.x[0] = lane_constant(ASCON_START_0);
  s.x[1] = lane_constant(ASCON_START_1);
  s.x[2] = lane_constant(~(uint64_t)ASCON_START_2);
  s.x[3] = lane_constant(ASCON_START_3);
  s.x[4] = lane_constant(ASCON_START_4);

  if (ASCON_CUSTOMIZED) customize(&s, customization, customization_length);
  absorb(&s, in, in_length, ASCON_ROUNDS_B);
  if (out_length > 0) squeeze(&s, out, out_length);
  wipe_lanes(s.x, 5);
}

#include "hash_entry.h"
