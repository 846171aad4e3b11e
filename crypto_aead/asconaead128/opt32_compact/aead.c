/* Generated from src/ascon/c_compact/aead.c. Do not edit. */
/* Ascon authenticated encryption in little portable C. */
#include "api.h"
#include "bare_permutation.h"
#include "sponge.h"

#define NONCE_POSITION (STATE_BYTES - CRYPTO_NPUBBYTES)
#define TAG_POSITION (STATE_BYTES - CRYPTO_ABYTES)

NEVER_INLINE void run_duplex(uint8_t* out, const uint8_t* in, size_t length, const uint8_t* ad,
                             size_t ad_length, const uint8_t* nonce, const uint8_t* key,
                             uint8_t* tag, int decrypting) {
  sponge_state s;
  wipe_state(&s);
  s.x[0] = LOW_HALF(ASCON_IV);
  s.x[1] = HIGH_HALF(ASCON_IV);
  mix(&s, NONCE_POSITION - CRYPTO_KEYBYTES, key, CRYPTO_KEYBYTES);
  mix(&s, NONCE_POSITION, nonce, CRYPTO_NPUBBYTES);
  permute(s.x, ASCON_ROUNDS_A);
  mix(&s, STATE_BYTES - CRYPTO_KEYBYTES, key, CRYPTO_KEYBYTES);

  if (ad_length > 0) {
    duplex(&s, ad, ad_length, ASCON_ROUNDS_B);
    permute(s.x, ASCON_ROUNDS_B);
  }
  separate_domain(&s);

  s.out = out;
  s.decrypting = (uint32_t)decrypting;
  duplex(&s, in, length, ASCON_ROUNDS_B);

  s.out = NO_OUTPUT(&s);
  mix(&s, ASCON_RATE, key, CRYPTO_KEYBYTES);
  permute(s.x, ASCON_ROUNDS_A);
  s.out = tag;
  mix(&s, TAG_POSITION, key + CRYPTO_KEYBYTES - CRYPTO_ABYTES, CRYPTO_ABYTES);
  wipe_state(&s);
}

#include "duplex_entry.h"
