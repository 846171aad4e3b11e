/* Generated from src/sparkle/ref/schwaemm.c. Do not edit. */
/* Schwaemm256-128, step by step as the specification gives it. */
#include "api.h"
#include "byte_state_permute.h"
#include "permutation.h"

enum { RATE = 32, RATE_WORDS = RATE / 4, TAG_POSITION = RATE };
/* A last block that is whole takes the next number. */
enum { ASSOCIATED_DATA = 4, MESSAGE = 6 };

/* rho on the padded plaintext, then the capacity whitens both halves of the rate. */
static void feed_back(state* s, const state* plaintext) {
  const int half = RATE_WORDS / 2;
  for (int i = 0; i < half; i++) {
    const uint32_t left = s->w[i], right = s->w[half + i], capacity = s->w[RATE_WORDS + i];
    s->w[i] = right ^ plaintext->w[i] ^ capacity;
    s->w[half + i] = left ^ right ^ plaintext->w[half + i] ^ capacity;
  }
}

/* Associated data has no output. Empty input leaves the state alone. */
static void process(state* s, int domain, int decrypting, uint8_t* out, const uint8_t* in,
                    size_t length) {
  for (size_t done = 0; done < length; done += RATE) {
    const size_t count = at_most(RATE, length - done);
    const int is_last = done + count == length;
    state plaintext;
    wipe_state(&plaintext);
    for (size_t i = 0; i < count; i++) {
      const uint8_t input = in[done + i], output = input ^ get_byte(s, i);
      if (domain == MESSAGE) out[done + i] = output;
      xor_byte(&plaintext, i, decrypting ? output : input);
    }
    if (count < RATE) xor_byte(&plaintext, count, PAD_BYTE);
    if (is_last) xor_byte(s, STATE_BYTES - 1, (uint8_t)(domain + (count == RATE)));
    feed_back(s, &plaintext);
    wipe_state(&plaintext);
    permute(s, is_last ? BIG : SLIM);
  }
}

static void run_mode(state* s, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  xor_bytes(s, 0, nonce, CRYPTO_NPUBBYTES);
  xor_bytes(s, RATE, key, CRYPTO_KEYBYTES);
  permute(s, BIG);
  process(s, ASSOCIATED_DATA, 0, NULL, ad, ad_length);
  process(s, MESSAGE, decrypting, out, in, length);
  xor_bytes(s, TAG_POSITION, key, CRYPTO_KEYBYTES);
}

#include "aead_api.h"
