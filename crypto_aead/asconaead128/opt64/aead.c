/* Generated from src/ascon/c/aead.c. Do not edit. */
/* Ascon authenticated encryption in portable C, on any lane layout. */
#include "api.h"
#include "bare_permutation.h"
#include "duplex.h"

ALWAYS_INLINE void mode_step(state* s, int step, uint8_t* out, const uint8_t* in, size_t offset) {
  duplex_block(s, step, out + offset, in + offset);
}

/* Encrypts or decrypts the message, and pads it. */
ALWAYS_INLINE void duplex(state* s, int step, uint8_t* out, const uint8_t* in, size_t length) {
  size_t done = whole_block_bytes(length);
  lane* x = s->x;
  /* Apart, so that an inlined loop serves one direction. */
  if (done > 0 && step == ENCRYPT) run_blocks(s, ENCRYPT, ASCON_ROUNDS_B, out, in, done);
  if (done > 0 && step == DECRYPT) run_blocks(s, DECRYPT, ASCON_ROUNDS_B, out, in, done);
  for (; done < length; x++) {
    uint8_t rate[8];
    size_t i = 0;
    write_lane(rate, *x);
    for (; i < sizeof rate && done < length; i++, done++) {
      const uint8_t input = in[done], output = input ^ rate[i];
      out[done] = output;
      rate[i] = step == ENCRYPT ? output : input;
    }
    if (i < sizeof rate) rate[i] ^= PAD_BYTE;
    *x = read_lane(rate);
    WIPE(uint8_t, rate, sizeof rate);
  }
  if (length % 8 == 0) xor_into(x, lane_constant(PAD_LANE));
}

/* A key of more than 128 bits starts half a lane early. */
#define KEY_HEAD_BYTES (CRYPTO_KEYBYTES - 16)

/* The lane that is zero but for four bytes at `position`. */
static lane read_half_lane(const uint8_t* in, int position) {
  uint8_t bytes[8];
  clear_lane_bytes(bytes);
  volatile uint8_t* half = bytes + position; /* volatile, or the loop becomes a call to memcpy */
  for (int i = 0; i < 4; i++) half[i] = in[i];
  const lane x = read_lane(bytes);
  WIPE(uint8_t, bytes, sizeof bytes);
  return x;
}

NEVER_INLINE void run_duplex(uint8_t* out, const uint8_t* in, size_t length, const uint8_t* ad,
                             size_t ad_length, const uint8_t* nonce, const uint8_t* key_bytes,
                             uint8_t* tag, int decrypting) {
  state lanes, *const s = &lanes;
  lane* const capacity = s->x + ASCON_RATE / 8;
  lane key[2] = {read_lane(key_bytes + KEY_HEAD_BYTES), read_lane(key_bytes + KEY_HEAD_BYTES + 8)};
  s->x[0] = lane_constant(ASCON_IV);
  if (KEY_HEAD_BYTES) xor_into(&s->x[0], read_half_lane(key_bytes, 4));
  s->x[1] = key[0];
  s->x[2] = lane_xor(key[1], lane_constant(UINT64_MAX));
  s->x[3] = read_lane(nonce);
  s->x[4] = read_lane(nonce + 8);
  permute(s, ASCON_ROUNDS_A);
  if (KEY_HEAD_BYTES) xor_into(&s->x[2], read_half_lane(key_bytes, 4));
  xor_into(&s->x[3], key[0]);
  xor_into(&s->x[4], key[1]);

  if (ad_length > 0) {
    absorb(s, ad, ad_length, ASCON_ROUNDS_B);
    permute(s, ASCON_ROUNDS_B);
  }
  xor_into(&s->x[4], lane_constant(LAST_BIT));

  duplex(s, decrypting ? DECRYPT : ENCRYPT, out, in, length);

  xor_into(&capacity[0], KEY_HEAD_BYTES ? read_lane(key_bytes) : key[0]);
  xor_into(&capacity[1], KEY_HEAD_BYTES ? read_lane(key_bytes + 8) : key[1]);
  if (KEY_HEAD_BYTES) xor_into(&capacity[2], read_half_lane(key_bytes + 16, 0));
  permute(s, ASCON_ROUNDS_A);
  write_lane(tag, lane_xor(s->x[3], key[0]));
  write_lane(tag + 8, lane_xor(s->x[4], key[1]));
  wipe_lanes(key, 2);
  wipe_lanes(s->x, 5);
}

#include "duplex_entry.h"
