/* Generated from src/ascon/c/duplex.h. Do not edit. */
/* The two steps of a duplex on a whole block. */
#include "sponge.h"

enum { ENCRYPT = FIRST_MODE_STEP, DECRYPT, STEP_AFTER_DUPLEX };

ALWAYS_INLINE void encrypt_lane(lane* x, uint8_t* out, const uint8_t* in) {
  xor_into(x, lane_load(in));
  lane_store(out, *x);
}

ALWAYS_INLINE void decrypt_lane(lane* x, uint8_t* out, const uint8_t* in) {
  const lane ciphertext = lane_load(in);
  lane_store(out, lane_xor(*x, ciphertext));
  *x = ciphertext;
}

ALWAYS_INLINE void duplex_block(state* s, int step, uint8_t* out, const uint8_t* in) {
  if (step == ENCRYPT) {
    encrypt_lane(&s->x[0], out, in);
    if (ASCON_RATE == 16) encrypt_lane(&s->x[1], out + 8, in + 8);
  } else {
    decrypt_lane(&s->x[0], out, in);
    if (ASCON_RATE == 16) decrypt_lane(&s->x[1], out + 8, in + 8);
  }
}
