/* Generated from src/ascon/ref/isap.c. Do not edit. */
/* ISAP v2.0 on the Ascon permutation: IsapRk, IsapEnc and IsapMac as the specification has them. */
#include "api.h"
#include "bare_permutation.h"
#include "state.h"

#define SESSION_KEY_BYTES (STATE_BYTES - CRYPTO_NPUBBYTES)

/* IsapRk: leaves the session key at the start of the state. Y goes in one bit a permutation. */
static void rekey(state* s, const uint8_t* key, uint64_t iv, const uint8_t* y) {
  const int bits = 8 * CRYPTO_KEYBYTES;
  *s = (state){{0, 0, iv, 0, 0}};
  xor_bytes(s, 0, key, CRYPTO_KEYBYTES);
  permute(s, ISAP_ROUNDS_KEY);
  for (int i = 0; i < bits; i++) {
    xor_byte(s, 0, (uint8_t)(y[i / 8] << i % 8 & 0x80));
    permute(s, i < bits - 1 ? ISAP_ROUNDS_BIT : ISAP_ROUNDS_KEY);
  }
}

/* IsapEnc, which is its own inverse. */
NEVER_INLINE void apply_keystream(uint8_t* out, const uint8_t* in, size_t length,
                                  const uint8_t* key, const uint8_t* nonce) {
  state s;
  if (length == 0) return;
  rekey(&s, key, ISAP_IV_KE, nonce);
  set_bytes(&s, SESSION_KEY_BYTES, nonce, CRYPTO_NPUBBYTES);
  for (size_t i = 0; i < length; i++) {
    if (i % ASCON_RATE == 0) permute(&s, ISAP_ROUNDS_ENCRYPT);
    out[i] = in[i] ^ get_byte(&s, i % ASCON_RATE);
  }
  wipe_state(&s);
}

/* IsapMac. */
NEVER_INLINE void authenticate(uint8_t* tag, const uint8_t* key, const uint8_t* nonce,
                               const uint8_t* ad, size_t ad_length, const uint8_t* c,
                               size_t c_length) {
  state s = {{0, 0, ISAP_IV_A, 0, 0}}, session;
  uint8_t y[CRYPTO_KEYBYTES], session_key[CRYPTO_KEYBYTES];

  xor_bytes(&s, 0, nonce, CRYPTO_NPUBBYTES);
  permute(&s, ISAP_ROUNDS_HASH);
  absorb(&s, ad, ad_length, ISAP_ROUNDS_HASH);
  permute(&s, ISAP_ROUNDS_HASH);
  separate_domain(&s);
  absorb(&s, c, c_length, ISAP_ROUNDS_HASH);
  permute(&s, ISAP_ROUNDS_HASH);

  get_bytes(y, &s, 0, sizeof y);
  rekey(&session, key, ISAP_IV_KA, y);
  get_bytes(session_key, &session, 0, sizeof session_key);
  set_bytes(&s, 0, session_key, sizeof session_key);
  permute(&s, ISAP_ROUNDS_HASH);
  get_bytes(tag, &s, 0, CRYPTO_ABYTES);
  wipe_state(&s);
  wipe_state(&session);
  WIPE(uint8_t, session_key, sizeof session_key);
}

#include "isap_entry.h"
