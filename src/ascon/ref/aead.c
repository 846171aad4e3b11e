/* Ascon authenticated encryption, step by step as the specification gives it. */
#include "api.h"
#include "bare_permutation.h"
#include "state.h"

#define TAG_POSITION (STATE_BYTES - CRYPTO_ABYTES)

/* S = p^a(IV || K || N) xor (0* || K) */
static void initialize(state* s, const uint8_t* key, const uint8_t* nonce) {
  const size_t nonce_position = STATE_BYTES - CRYPTO_NPUBBYTES;
  s->x[0] = ASCON_IV;
  xor_bytes(s, nonce_position - CRYPTO_KEYBYTES, key, CRYPTO_KEYBYTES);
  xor_bytes(s, nonce_position, nonce, CRYPTO_NPUBBYTES);
  permute(s, ASCON_ROUNDS_A);
  xor_bytes(s, STATE_BYTES - CRYPTO_KEYBYTES, key, CRYPTO_KEYBYTES);
}

static void process_associated_data(state* s, const uint8_t* ad, size_t length) {
  if (length > 0) {
    absorb(s, ad, length, ASCON_ROUNDS_B);
    permute(s, ASCON_ROUNDS_B);
  }
  separate_domain(s);
}

static void process_plaintext(state* s, uint8_t* c, const uint8_t* m, size_t length) {
  for (size_t i = 0; i < length; i++) {
    xor_byte(s, i % ASCON_RATE, m[i]);
    c[i] = get_byte(s, i % ASCON_RATE);
    if ((i + 1) % ASCON_RATE == 0) permute(s, ASCON_ROUNDS_B);
  }
  pad(s, length % ASCON_RATE);
}

static void process_ciphertext(state* s, uint8_t* m, const uint8_t* c, size_t length) {
  for (size_t i = 0; i < length; i++) {
    m[i] = get_byte(s, i % ASCON_RATE) ^ c[i];
    xor_byte(s, i % ASCON_RATE, m[i]);
    if ((i + 1) % ASCON_RATE == 0) permute(s, ASCON_ROUNDS_B);
  }
  pad(s, length % ASCON_RATE);
}

/* Leaves the tag in the last 128 bits of the state. */
static void finalize(state* s, const uint8_t* key) {
  xor_bytes(s, ASCON_RATE, key, CRYPTO_KEYBYTES);
  permute(s, ASCON_ROUNDS_A);
  xor_bytes(s, TAG_POSITION, key + CRYPTO_KEYBYTES - CRYPTO_ABYTES, CRYPTO_ABYTES);
}

NEVER_INLINE void run_duplex(uint8_t* out, const uint8_t* in, size_t length, const uint8_t* ad,
                             size_t ad_length, const uint8_t* nonce, const uint8_t* key,
                             uint8_t* tag, int decrypting) {
  state s = {{0}};
  initialize(&s, key, nonce);
  process_associated_data(&s, ad, ad_length);
  if (decrypting) {
    process_ciphertext(&s, out, in, length);
  } else {
    process_plaintext(&s, out, in, length);
  }
  finalize(&s, key);
  get_bytes(tag, &s, TAG_POSITION, CRYPTO_ABYTES);
  wipe_state(&s);
}

#include "duplex_entry.h"
