/* Ascon hashing, step by step as the specification gives it. */
#include "api.h"
#include "crypto_hash.h"
#include "state.h"

static void squeeze(state* s, uint8_t* out, size_t length) {
  for (size_t i = 0; i < length; i++) {
    if (i % ASCON_RATE == 0) permute(s, i == 0 ? ASCON_ROUNDS_A : ASCON_ROUNDS_B);
    out[i] = get_byte(s, i % ASCON_RATE);
  }
}

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  state s = {{ASCON_IV, 0, 0, 0, 0}};
  permute(&s, ASCON_ROUNDS_A);
  absorb(&s, in, (size_t)inlen, ASCON_ROUNDS_B);
  squeeze(&s, out, CRYPTO_BYTES);
  wipe_state(&s);
  return 0;
}
