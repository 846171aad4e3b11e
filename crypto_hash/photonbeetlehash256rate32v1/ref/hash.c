/* Generated from src/photon/ref/hash.c. Do not edit. */
/* PHOTON-Beetle-Hash[32], step by step as the specification gives it. */
#include "api.h"
#include "beetle.h"
#include "byte_state_permute.h"
#include "crypto_hash.h"

enum { FIRST_RATE = 16, RATE = 4, SQUEEZE_RATE = 16 };

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  const size_t length = (size_t)inlen;
  state s;
  wipe_state(&s);
  xor_bytes(&s, 0, in, at_most(FIRST_RATE, length));
  if (length > FIRST_RATE) {
    absorb(&s, in + FIRST_RATE, length - FIRST_RATE, RATE, length % RATE == 0 ? 1 : 2);
  } else {
    if (length > 0) pad(&s, length, FIRST_RATE);
    add_domain(&s, length < FIRST_RATE ? 1 : 2);
  }
  for (size_t done = 0; done < CRYPTO_BYTES; done += SQUEEZE_RATE) {
    permute(&s, ROUNDS);
    get_bytes(out + done, &s, 0, SQUEEZE_RATE);
  }
  wipe_state(&s);
  return 0;
}
