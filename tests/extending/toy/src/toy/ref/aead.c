/* A duplex on the toy permutation. */
#include "api.h"
#include "byte_state_permute.h"

enum { RATE = 36, TAG_POSITION = 0 };

static void end_input(state* s, size_t length, uint8_t domain) {
  xor_byte(s, length % RATE, 1);
  xor_byte(s, STATE_BYTES - 1, domain);
  permute(s, ROUNDS);
}

static void run_mode(state* s, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  xor_bytes(s, 0, key, CRYPTO_KEYBYTES);
  xor_bytes(s, CRYPTO_KEYBYTES, nonce, CRYPTO_NPUBBYTES);
  permute(s, ROUNDS);
  for (size_t i = 0; i < ad_length; i++) {
    xor_byte(s, i % RATE, ad[i]);
    if (i % RATE == RATE - 1) permute(s, ROUNDS);
  }
  end_input(s, ad_length, 1);
  for (size_t i = 0; i < length; i++) {
    const uint8_t input = in[i], output = input ^ get_byte(s, i % RATE);
    out[i] = output;
    xor_byte(s, i % RATE, decrypting ? output : input);
    if (i % RATE == RATE - 1) permute(s, ROUNDS);
  }
  end_input(s, length, 2);
}

#include "aead_api.h"
