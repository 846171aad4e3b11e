/* Generated from src/photon/ref/beetle.h. Do not edit. */
/* What PHOTON-Beetle's cipher and hash share. */
#include "permutation.h"

/* Ozs, once the `count` bytes of a block are in. */
static inline void pad(state* s, size_t count, size_t rate) {
  if (count < rate) xor_byte(s, count, 0x01);
}

static inline void add_domain(state* s, int domain) {
  xor_byte(s, STATE_BYTES - 1, (uint8_t)(domain << 5));
}

/* HASH */
static inline void absorb(state* s, const uint8_t* in, size_t length, size_t rate, int domain) {
  for (size_t done = 0; done < length; done += rate) {
    const size_t count = at_most(rate, length - done);
    permute(s, ROUNDS);
    xor_bytes(s, 0, in + done, count);
    pad(s, count, rate);
  }
  add_domain(s, domain);
}
