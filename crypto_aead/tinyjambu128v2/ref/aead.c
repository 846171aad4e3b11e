/* Generated from src/tinyjambu/ref/aead.c. Do not edit. */
/* TinyJAMBU-128, step by step as version 2 of the specification gives it. */
#include "api.h"
#include "byte_state_permute.h"

enum { RATE = 4 };
enum { FRAME_POSITION = 4, TAG_POSITION = 4, KEYSTREAM_POSITION = 8, INPUT_POSITION = 12 };
enum { NONCE_FRAME = 0x10, AD_FRAME = 0x30, MESSAGE_FRAME = 0x50, FINAL_FRAME = 0x70 };

static void begin_block(state* s, uint8_t frame, int steps) {
  xor_byte(s, FRAME_POSITION, frame);
  permute(s, steps);
}

/* A partial block adds its length. */
static void end_input(state* s, size_t length) { xor_byte(s, FRAME_POSITION, length % RATE); }

static void absorb(state* s, uint8_t frame, const uint8_t* in, size_t length) {
  for (size_t i = 0; i < length; i++) {
    if (i % RATE == 0) begin_block(s, frame, SHORT_STEPS);
    xor_byte(s, INPUT_POSITION + i % RATE, in[i]);
  }
  end_input(s, length);
}

static void run_mode(state* s, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  xor_bytes(s, 4 * KEY_WORD, key, CRYPTO_KEYBYTES);
  permute(s, LONG_STEPS);
  absorb(s, NONCE_FRAME, nonce, CRYPTO_NPUBBYTES);
  absorb(s, AD_FRAME, ad, ad_length);

  for (size_t i = 0; i < length; i++) {
    if (i % RATE == 0) begin_block(s, MESSAGE_FRAME, LONG_STEPS);
    const uint8_t input = in[i], output = input ^ get_byte(s, KEYSTREAM_POSITION + i % RATE);
    out[i] = output;
    xor_byte(s, INPUT_POSITION + i % RATE, decrypting ? output : input);
  }
  end_input(s, length);

  /* The tag is two words of keystream. The first is put just before the second. */
  begin_block(s, FINAL_FRAME, LONG_STEPS);
  const uint32_t first = s->w[KEYSTREAM_POSITION / 4];
  begin_block(s, FINAL_FRAME, SHORT_STEPS);
  s->w[TAG_POSITION / 4] = first;
}

#include "aead_api.h"
