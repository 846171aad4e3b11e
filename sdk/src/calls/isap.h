/* Generated from src/library/calls/isap.h. Do not edit. */
/* The public functions of ISAP, with a plain or an expanded key. */
#include "../core/secrets.h"
#include "../core/stack_wipe.h"
#include "../core/stream.h"

#ifdef ISAP_KEY_IS_EXPANDED
#define KEY_PARAMETER const lwc_isap_key* key
#define KEY_LENGTH sizeof(lwc_isap_key)

/* Both states are made before either is written, since the key may lie where they go. */
NEVER_INLINE void expand(lwc_isap_key* expanded, const uint8_t* key) {
  static const stored_lane ivs[2] = {STORED_LANE(ISAP_IV_KE), STORED_LANE(ISAP_IV_KA)};
  uint32_t states[2 * STATE_WORDS];
  WIPE(uint32_t, states, 2 * STATE_WORDS);
  for (size_t i = 0; i < 2; i++) {
    uint32_t* const stored = states + i * STATE_WORDS;
    lwc_ascon_copy(stored, key, CRYPTO_KEYBYTES);
    lwc_ascon_copy(stored + CRYPTO_KEYBYTES / 4, &ivs[i], sizeof *ivs);
    crypto_blocks(NULL, NULL, ASCON_RATE, stored, STEP_PERMUTE, ISAP_ROUNDS_KEY);
  }
  lwc_ascon_copy(expanded, states, sizeof states);
  WIPE(uint32_t, states, 2 * STATE_WORDS);
}

void EXPAND_KEY(lwc_isap_key* expanded, const uint8_t key[16]) {
  ANY_ADDRESS(expanded);
  ANY_ADDRESS(key);
  expand(expanded, key);
  wipe_stack();
}
#else
#define KEY_PARAMETER const uint8_t key[CRYPTO_KEYBYTES]
#define KEY_LENGTH CRYPTO_KEYBYTES
#endif

/* ISAP may read the nonce and the associated data after it has written. */
static int check_isap(const uint8_t* out, size_t out_length, const uint8_t* in, size_t in_length,
                      const uint8_t* ad, size_t ad_length, const uint8_t* nonce, const void* key) {
  const int status = check_aead(out, out_length, in, in_length, ad_length, key, KEY_LENGTH);
  if (status != LWC_ASCON_OK || out_length == 0) return status;
  if (ad_length > 0 && overlap(out, out_length, ad, ad_length)) return LWC_ASCON_OVERLAP;
  return overlap(out, out_length, nonce, CRYPTO_NPUBBYTES) ? LWC_ASCON_OVERLAP : LWC_ASCON_OK;
}

int PUBLIC(_encrypt)(uint8_t* out, const uint8_t* message, size_t length, const uint8_t* ad,
                     size_t ad_length, const uint8_t nonce[16], KEY_PARAMETER) {
  supercop_length written;
  ANY_AEAD_ADDRESSES(out, message, ad, nonce, key);
  if (is_too_long(length)) return LWC_ASCON_BAD_LENGTH;
  const size_t sealed = length + CRYPTO_ABYTES;
  const int status = check_isap(out, sealed, message, length, ad, ad_length, nonce, key);
  if (status != LWC_ASCON_OK) return lwc_ascon_zero(out, sealed, status);
  return crypto_aead_encrypt(out, &written, message, length, ad, ad_length, NULL, nonce,
                             (const uint8_t*)key);
}

int PUBLIC(_decrypt)(uint8_t* out, const uint8_t* ciphertext, size_t sealed, const uint8_t* ad,
                     size_t ad_length, const uint8_t nonce[16], KEY_PARAMETER) {
  supercop_length written;
  ANY_AEAD_ADDRESSES(out, ciphertext, ad, nonce, key);
  if (is_too_long(sealed)) return LWC_ASCON_BAD_LENGTH;
  if (sealed < CRYPTO_ABYTES) return LWC_ASCON_FORGED;
  const int status =
      check_isap(out, sealed - CRYPTO_ABYTES, ciphertext, sealed, ad, ad_length, nonce, key);
  if (status != LWC_ASCON_OK) return status;
  return crypto_aead_decrypt(out, &written, NULL, ciphertext, sealed, ad, ad_length, nonce,
                             (const uint8_t*)key);
}

#ifndef ISAP_KEY_IS_EXPANDED
#include "aead_self_test.h"
#endif
