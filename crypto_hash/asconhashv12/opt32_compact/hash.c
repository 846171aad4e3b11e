/* Generated from src/ascon/c_compact/hash.c. Do not edit. */
/* Ascon hashing in little portable C. */
#include "bare_permutation.h"
#include "sponge.h"

/* p^a(IV || 0*), which is a constant. */
static const uint32_t start[STATE_WORDS] = {HALVES(ASCON_START_0), HALVES(ASCON_START_1),
                                            HALVES(ASCON_START_2), HALVES(ASCON_START_3),
                                            HALVES(ASCON_START_4)};

NEVER_INLINE void sponge(uint8_t* out, size_t out_length, const uint8_t* in, size_t in_length,
                         const uint8_t* customization, size_t customization_length) {
  sponge_state s;
  wipe_state(&s);
  for (size_t i = 0; i < STATE_WORDS; i++) s.x[i] ^= start[i];

#if ASCON_CUSTOMIZED /* the string's length in bits is a block of its own, before the string */
  s.x[0] ^= (uint32_t)customization_length << 3;
  permute(s.x, ASCON_ROUNDS_A);
  duplex(&s, customization, customization_length, ASCON_ROUNDS_B);
  permute(s.x, ASCON_ROUNDS_A);
#else
  (void)customization;
  (void)customization_length;
#endif

  duplex(&s, in, in_length, ASCON_ROUNDS_B);
  for (size_t i = 0; i < out_length; i++) {
    if (i % ASCON_RATE == 0) permute(s.x, i > 0 ? ASCON_ROUNDS_B : ASCON_ROUNDS_A);
    out[i] = *state_byte(&s, i % ASCON_RATE);
  }
  wipe_state(&s);
}

#include "hash_entry.h"
