/* Romulus-N, step by step as version 1.3 of the specification gives it. */
#include "api.h"

#define BLOCKS 1
#include "byte_state_permute.h"

enum { TAG_POSITION = 0 };
enum { AD_DOMAIN = 8, MESSAGE_DOMAIN = 4, LAST = 16, PADDED_AD = 2, PADDED_MESSAGE = 1 };

/* Times x, modulo x^56 + x^7 + x^4 + x^2 + 1. */
static uint64_t next_counter(uint64_t x) {
  return x << 1 ^ (x >> 55) * UINT64_C(0x100000000000095);
}

static void encipher(state* s, uint64_t counter, uint32_t domain) {
  s->w[TK1 / 4] = (uint32_t)counter;
  s->w[TK1 / 4 + 1] = (uint32_t)(counter >> 32) | domain << 24;
  permute(s, ROUNDS);
}

/* The matrix G, on each byte. */
static uint32_t keystream(uint32_t x) {
  return (x >> 1 & EACH(0x7f)) | ((x ^ x << 7) & EACH(0x80));
}

/* Blocks go in turn to the state and to the tweak. Leaves the nonce in the tweak. */
static void absorb(state* s, const uint8_t* ad, size_t length, const uint8_t* nonce) {
  uint64_t counter = 1;
  size_t done = 0, count;
  do {
    count = at_most(BLOCK_BYTES, length - done);
    if (done / BLOCK_BYTES % 2 == 0) {
      xor_padded(s, 0, BLOCK_BYTES, ad, done, count);
    } else {
      set_padded(s, TK2, BLOCK_BYTES, ad, done, count);
      encipher(s, counter, AD_DOMAIN);
    }
    counter = next_counter(counter);
    done += count;
  } while (done < length);
  set_padded(s, TK2, BLOCK_BYTES, nonce, 0, CRYPTO_NPUBBYTES);
  encipher(s, counter, AD_DOMAIN | LAST | (count < BLOCK_BYTES ? PADDED_AD : 0));
}

static void run_mode(state* s, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  xor_bytes(s, TK3, key, CRYPTO_KEYBYTES);
  absorb(s, ad, ad_length, nonce);

  uint64_t counter = 1;
  size_t done = 0;
  do {
    const size_t count = at_most(BLOCK_BYTES, length - done);
    for (size_t i = 0; i < count; i++, done++) {
      const uint8_t input = in[done], output = input ^ (uint8_t)keystream(get_byte(s, i));
      out[done] = output;
      xor_byte(s, i, decrypting ? output : input);
    }
    uint32_t domain = done < length ? MESSAGE_DOMAIN : MESSAGE_DOMAIN | LAST;
    if (count < BLOCK_BYTES) {
      xor_byte(s, BLOCK_BYTES - 1, (uint8_t)count);
      domain |= PADDED_MESSAGE;
    }
    counter = next_counter(counter);
    encipher(s, counter, domain);
  } while (done < length);
  for (int i = 0; i < 4; i++) s->w[i] = keystream(s->w[i]);
}

#include "aead_api.h"
