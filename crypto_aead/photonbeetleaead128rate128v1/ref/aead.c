/* Generated from src/photon/ref/aead.c. Do not edit. */
/* PHOTON-Beetle-AEAD[128], step by step as the specification gives it. */
#include "api.h"
#include "beetle.h"
#include "byte_state_permute.h"

enum { RATE = 16, HALF = RATE / 2, TAG_POSITION = 0 };

/* Shuffle: the second half of the rate, and then the first, rotated right by a bit. */
static void shuffle(uint8_t keystream[RATE], const state* s) {
  get_bytes(keystream, s, HALF, HALF);
  for (size_t i = 0; i < HALF; i++) {
    keystream[HALF + i] = (uint8_t)(get_byte(s, i) >> 1 | get_byte(s, (i + 1) % HALF) << 7);
  }
}

static void process_message(state* s, int decrypting, uint8_t* out, const uint8_t* in,
                            size_t length) {
  uint8_t keystream[RATE];
  for (size_t done = 0; done < length;) {
    const size_t count = at_most(RATE, length - done);
    permute(s, ROUNDS);
    shuffle(keystream, s);
    for (size_t i = 0; i < count; i++, done++) {
      const uint8_t input = in[done], output = input ^ keystream[i];
      out[done] = output;
      xor_byte(s, i, decrypting ? output : input);
    }
    pad(s, count, RATE);
  }
  WIPE(uint8_t, keystream, RATE);
}

static void run_mode(state* s, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  xor_bytes(s, 0, nonce, CRYPTO_NPUBBYTES);
  xor_bytes(s, CRYPTO_NPUBBYTES, key, CRYPTO_KEYBYTES);
  if (ad_length == 0 && length == 0) add_domain(s, 1);
  if (ad_length > 0) absorb(s, ad, ad_length, RATE, (length > 0 ? 1 : 3) + (ad_length % RATE != 0));
  if (length > 0) {
    process_message(s, decrypting, out, in, length);
    add_domain(s, (ad_length > 0 ? 1 : 5) + (length % RATE != 0));
  }
  permute(s, ROUNDS);
}

#include "aead_api.h"
