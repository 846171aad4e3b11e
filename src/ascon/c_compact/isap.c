/* ISAP v2.0 on the Ascon permutation in little portable C. */
#include "api.h"
#include "bare_permutation.h"
#include "sponge.h"

#define Y_BITS (8 * CRYPTO_KEYBYTES)
#define NONCE_POSITION (STATE_BYTES - CRYPTO_NPUBBYTES)

/* The IVs differ in their first byte alone. */
#define HIGH_IV_KA HIGH_HALF(ISAP_IV_KA)
#define HIGH_IV_KE HIGH_HALF(ISAP_IV_KE)

/* S = p(start || IV || 0*), for a key or a nonce. */
static void initialize(sponge_state* s, const uint8_t* start, uint32_t high_iv, unsigned rounds) {
  wipe_state(s);
  mix(s, 0, start, 16);
  s->x[4] = LOW_HALF(ISAP_IV_A);
  s->x[5] = high_iv;
  permute(s->x, rounds);
}

/* IsapRk. Y goes in one bit a permutation, which limits the traces of a side channel. */
static void rekey(sponge_state* s, const uint8_t* key, uint32_t high_iv, const uint8_t* y) {
#ifdef ISAP_KEY_IS_EXPANDED /* the key is the two states that the other branch computes */
  wipe_state(s);
  mix(s, 0, high_iv == HIGH_IV_KE ? key : key + STATE_BYTES, STATE_BYTES);
#else
  initialize(s, key, high_iv, ISAP_ROUNDS_KEY);
#endif
  for (unsigned i = 0; i < Y_BITS; i++) {
    s->x[1] ^= (uint32_t)(y[i >> 3] >> (7 - (i & 7))) << 31;
    permute(s->x, i < Y_BITS - 1 ? ISAP_ROUNDS_BIT : ISAP_ROUNDS_KEY);
  }
}

/* IsapEnc, which is its own inverse. */
NEVER_INLINE void apply_keystream(uint8_t* out, const uint8_t* in, size_t length,
                                  const uint8_t* key, const uint8_t* nonce) {
  sponge_state s;
  if (length == 0) return;
  rekey(&s, key, HIGH_IV_KE, nonce);
  WIPE(uint32_t, s.x + NONCE_POSITION / 4, CRYPTO_NPUBBYTES / 4);
  mix(&s, NONCE_POSITION, nonce, CRYPTO_NPUBBYTES);
  for (size_t i = 0; i < length; i++) {
    if (i % ASCON_RATE == 0) permute(s.x, ISAP_ROUNDS_ENCRYPT);
    out[i] = (uint8_t)(in[i] ^ *state_byte(&s, i % ASCON_RATE));
  }
  wipe_state(&s);
}

/* IsapMac. */
NEVER_INLINE void authenticate(uint8_t* tag, const uint8_t* key, const uint8_t* nonce,
                               const uint8_t* ad, size_t ad_length, const uint8_t* c,
                               size_t c_length) {
  sponge_state s, session;
  initialize(&s, nonce, HIGH_HALF(ISAP_IV_A), ISAP_ROUNDS_HASH);
  duplex(&s, ad, ad_length, ISAP_ROUNDS_HASH);
  permute(s.x, ISAP_ROUNDS_HASH);
  separate_domain(&s);
  duplex(&s, c, c_length, ISAP_ROUNDS_HASH);
  permute(s.x, ISAP_ROUNDS_HASH);

  get_bytes(tag, &s, CRYPTO_KEYBYTES); /* Y, until the tag replaces it */
  rekey(&session, key, HIGH_IV_KA, tag);
  for (size_t i = 0; i < CRYPTO_KEYBYTES / 4; i++) s.x[i] = ((volatile uint32_t*)session.x)[i];
  permute(s.x, ISAP_ROUNDS_HASH);
  get_bytes(tag, &s, CRYPTO_ABYTES);
  wipe_state(&session);
  wipe_state(&s);
}

#include "isap_entry.h"
