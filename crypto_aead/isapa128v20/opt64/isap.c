/* Generated from src/ascon/c/isap.c. Do not edit. */
/* ISAP v2.0 on the Ascon permutation in portable C, on any lane layout. */
#include "api.h"
#include "bare_permutation.h"
#include "sponge.h"

#define Y_BITS (8 * CRYPTO_KEYBYTES)

enum { STREAM = FIRST_MODE_STEP };

ALWAYS_INLINE void mode_step(state* s, int step, uint8_t* out, const uint8_t* in, size_t offset) {
  (void)step;
  lane_store(out + offset, lane_xor(s->x[0], lane_load(in + offset)));
}

/* S = p(start || IV || 0*), for a key or a nonce. */
static void initialize(state* s, const uint8_t* start, lane complemented_iv, int rounds) {
  s->x[0] = read_lane(start);
  s->x[1] = read_lane(start + 8);
  s->x[2] = complemented_iv;
  s->x[3] = s->x[4] = lane_constant(0);
  permute(s, rounds);
}

#define COMPLEMENTED(iv) lane_constant(~(uint64_t)(iv))

/* Absorbs Y one bit a permutation, which limits the traces that a side channel can collect. The
 * caller permutes after the last bit. */
ALWAYS_INLINE void absorb_bits(state* s, const uint8_t* y) {
  for (unsigned i = 0;; i++) {
    xor_into(&s->x[0], lane_top_bit(y[i >> 3] >> (7 - (i & 7)) & 1));
    if (i == Y_BITS - 1) return;
    if (ISAP_ROUNDS_BIT == 1) {
      ascon_round(s, LAST_ROUND_CONSTANT); /* a call would cost half as much again */
    } else {
      permute(s, ISAP_ROUNDS_BIT);
    }
  }
}

/* IsapRk. */
SUBROUTINE void rekey(state* s, const uint8_t* key, lane complemented_iv, const uint8_t* y) {
#ifdef ISAP_KEY_IS_EXPANDED /* the key is the two states that the other branch computes */
  const lane which = lane_xor(complemented_iv, COMPLEMENTED(ISAP_IV_KE));
  read_state(s, which.w[0] | which.w[LANE_WORDS - 1] ? key + STATE_BYTES : key);
#else
  initialize(s, key, complemented_iv, ISAP_ROUNDS_KEY);
#endif
  if (ISAP_ROUNDS_BIT == 1) {
    state in_registers;
    copy_state(&in_registers, s);
    absorb_bits(&in_registers, y);
    copy_state(s, &in_registers);
  } else {
    absorb_bits(s, y);
  }
  permute(s, ISAP_ROUNDS_KEY);
}

/* IsapEnc, which is its own inverse. */
NEVER_INLINE void apply_keystream(uint8_t* out, const uint8_t* in, size_t length,
                                  const uint8_t* key, const uint8_t* nonce) {
  state s;
  uint8_t keystream[8];
  if (length == 0) return;
  const size_t done = whole_block_bytes(length - 1);

  rekey(&s, key, COMPLEMENTED(ISAP_IV_KE), nonce);
  s.x[3] = read_lane(nonce);
  s.x[4] = read_lane(nonce + 8);
  permute(&s, ISAP_ROUNDS_ENCRYPT);
  if (done > 0) run_blocks(&s, STREAM, ISAP_ROUNDS_ENCRYPT, out, in, done);
  write_lane(keystream, s.x[0]);
  for (size_t i = done; i < length; i++) out[i] = in[i] ^ keystream[i % 8];
  WIPE(uint8_t, keystream, sizeof keystream);
  wipe_lanes(s.x, 5);
}

/* IsapMac. */
NEVER_INLINE void authenticate(uint8_t* tag, const uint8_t* key, const uint8_t* nonce,
                               const uint8_t* ad, size_t ad_length, const uint8_t* c,
                               size_t c_length) {
  state lanes, *const s = &lanes, session;
  uint8_t y[CRYPTO_KEYBYTES];

  initialize(s, nonce, COMPLEMENTED(ISAP_IV_A), ISAP_ROUNDS_HASH);
  absorb(s, ad, ad_length, ISAP_ROUNDS_HASH);
  permute(s, ISAP_ROUNDS_HASH);
  xor_into(&s->x[4], lane_constant(LAST_BIT));
  absorb(s, c, c_length, ISAP_ROUNDS_HASH);
  permute(s, ISAP_ROUNDS_HASH);

  write_lane(y, s->x[0]);
  write_lane(y + 8, s->x[1]);
  rekey(&session, key, COMPLEMENTED(ISAP_IV_KA), y);
  s->x[0] = session.x[0];
  s->x[1] = session.x[1];
  permute(s, ISAP_ROUNDS_HASH);
  write_lane(tag, s->x[0]);
  write_lane(tag + 8, s->x[1]);
  wipe_lanes(session.x, 5);
  wipe_lanes(s->x, 5);
}

#include "isap_entry.h"
