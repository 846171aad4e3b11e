/* Generated from src/ascon/c/aead.c. Do not edit. */
/* Ascon authenticated encryption in portable C, on any lane layout. */
#include "api.h"
#include "bare_permutation.h"
#include "crypto_aead.h"
#include "sponge.h"

enum { ENCRYPT = FIRST_MODE_STEP, DECRYPT };

ALWAYS_INLINE void encrypt_lane(lane* x, uint8_t* out, const uint8_t* in) {
  xor_into(x, lane_load(in));
  lane_store(out, *x);
}

ALWAYS_INLINE void decrypt_lane(lane* x, uint8_t* out, const uint8_t* in) {
  const lane ciphertext = lane_load(in);
  lane_store(out, lane_xor(*x, ciphertext));
  *x = ciphertext;
}

ALWAYS_INLINE void mode_step(state* s, int step, uint8_t* out, const uint8_t* in, size_t offset) {
  out += offset;
  in += offset;
  if (step == ENCRYPT) {
    encrypt_lane(&s->x[0], out, in);
    if (ASCON_RATE == 16) encrypt_lane(&s->x[1], out + 8, in + 8);
  } else {
    decrypt_lane(&s->x[0], out, in);
    if (ASCON_RATE == 16) decrypt_lane(&s->x[1], out + 8, in + 8);
  }
}

/* Encrypts or decrypts the message, and pads it. */
ALWAYS_INLINE void duplex(state* s, int step, uint8_t* out, const uint8_t* in, size_t length) {
  size_t done = whole_block_bytes(length);
  lane* x = s->x;
  if (done > 0) run_blocks(s, step, ASCON_ROUNDS_B, out, in, done);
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
  uint8_t bytes[8] = {0};
  volatile uint8_t* half = bytes + position; /* volatile, or the loop becomes a call to memcpy */
  for (int i = 0; i < 4; i++) half[i] = in[i];
  const lane x = read_lane(bytes);
  WIPE(uint8_t, bytes, sizeof bytes);
  return x;
}

/* The whole mode, which leaves the tag in lanes 3 and 4. */
SUBROUTINE void run_mode(state* s, int step, uint8_t* out, const uint8_t* in, size_t length,
                         const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                         const uint8_t* key_bytes) {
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

  duplex(s, step, out, in, length);

  xor_into(&capacity[0], KEY_HEAD_BYTES ? read_lane(key_bytes) : key[0]);
  xor_into(&capacity[1], KEY_HEAD_BYTES ? read_lane(key_bytes + 8) : key[1]);
  if (KEY_HEAD_BYTES) xor_into(&capacity[2], read_half_lane(key_bytes + 16, 0));
  permute(s, ASCON_ROUNDS_A);
  xor_into(&s->x[3], key[0]);
  xor_into(&s->x[4], key[1]);
  wipe_lanes(key, 2);
}

int crypto_aead_encrypt(unsigned char* c, unsigned long long* clen, const unsigned char* m,
                        unsigned long long mlen, const unsigned char* ad, unsigned long long adlen,
                        const unsigned char* nsec, const unsigned char* npub,
                        const unsigned char* k) {
  state s;
  (void)nsec;
  *clen = mlen + CRYPTO_ABYTES;
  run_mode(&s, ENCRYPT, c, m, (size_t)mlen, ad, (size_t)adlen, npub, k);
  write_lane(c + mlen, s.x[3]);
  write_lane(c + mlen + 8, s.x[4]);
  wipe_lanes(s.x, 5);
  return 0;
}

int crypto_aead_decrypt(unsigned char* m, unsigned long long* mlen, unsigned char* nsec,
                        const unsigned char* c, unsigned long long clen, const unsigned char* ad,
                        unsigned long long adlen, const unsigned char* npub,
                        const unsigned char* k) {
  state s;
  (void)nsec;
  *mlen = 0;
  if (clen < CRYPTO_ABYTES) return -1;
  const size_t length = (size_t)(clen - CRYPTO_ABYTES);

  run_mode(&s, DECRYPT, m, c, length, ad, (size_t)adlen, npub, k);
  const int authentic = tag_matches(c + length, &s.x[3]);
  wipe_lanes(s.x, 5);
  if (!authentic) {
    WIPE(uint8_t, m, length);
    return -1;
  }
  *mlen = length;
  return 0;
}
