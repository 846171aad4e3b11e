/* ISAP v2.0 on any back end's kernel. */
#include "api.h"
#include "byte_sponge.h"
#include "kernel_permutation.h"

#define Y_BITS (8 * CRYPTO_KEYBYTES)
#define NONCE_POSITION (STATE_BYTES - CRYPTO_NPUBBYTES)

enum { FOR_ENCRYPTION, FOR_AUTHENTICATION, FOR_HASHING };

/* S = p(start || IV || 0*), for a key or a nonce. */
static void initialize(state* s, const uint8_t* start, int purpose, unsigned rounds) {
  static const stored_lane ivs[] = {STORED_LANE(ISAP_IV_KE), STORED_LANE(ISAP_IV_KA),
                                    STORED_LANE(ISAP_IV_A)};
  wipe_state(s);
  xor_bytes(s->bytes, start, 16);
  xor_bytes(s->bytes + 16, &ivs[purpose], sizeof *ivs);
  permute(s, rounds);
}

/* IsapRk. Y goes in one bit a permutation, which limits the traces of a side channel. */
static void rekey(state* s, const uint8_t* key, int purpose, const uint8_t* y) {
#ifdef ISAP_KEY_IS_EXPANDED /* the key is the two states that the other branch computes */
  copy_bytes(s->bytes, key + purpose * STATE_BYTES, STATE_BYTES);
#else
  initialize(s, key, purpose, ISAP_ROUNDS_KEY);
#endif
  for (unsigned i = 0; i < Y_BITS; i++) {
    s->bytes[0] ^= (uint8_t)(y[i / 8] << i % 8 & 0x80);
    permute(s, i < Y_BITS - 1 ? ISAP_ROUNDS_BIT : ISAP_ROUNDS_KEY);
  }
}

/* IsapEnc, which is its own inverse. */
NEVER_INLINE void apply_keystream(uint8_t* out, const uint8_t* in, size_t length,
                                  const uint8_t* key, const uint8_t* nonce) {
  state s;
  if (length == 0) return;
  rekey(&s, key, FOR_ENCRYPTION, nonce);
  copy_bytes(s.bytes + NONCE_POSITION, nonce, CRYPTO_NPUBBYTES);
  for (size_t i = 0; i < length; i++) {
    if (i % ASCON_RATE == 0) permute(&s, ISAP_ROUNDS_ENCRYPT);
    out[i] = (uint8_t)(in[i] ^ s.bytes[i % ASCON_RATE]);
  }
  wipe_state(&s);
}

/* IsapMac. */
NEVER_INLINE void authenticate(uint8_t* tag, const uint8_t* key, const uint8_t* nonce,
                               const uint8_t* ad, size_t ad_length, const uint8_t* c,
                               size_t c_length) {
  state s, session;
  initialize(&s, nonce, FOR_HASHING, ISAP_ROUNDS_HASH);
  absorb(&s, ad, ad_length, ISAP_ROUNDS_HASH, ISAP_ROUNDS_HASH);
  separate_domain(&s);
  absorb(&s, c, c_length, ISAP_ROUNDS_HASH, ISAP_ROUNDS_HASH);

  rekey(&session, key, FOR_AUTHENTICATION, s.bytes);
  copy_bytes(s.bytes, session.bytes, CRYPTO_KEYBYTES);
  permute(&s, ISAP_ROUNDS_HASH);
  copy_bytes(tag, s.bytes, CRYPTO_ABYTES);
  wipe_state(&session);
  wipe_state(&s);
}

#include "isap_entry.h"
