/* GIFT-COFB, step by step as the specification gives it. */
#include "api.h"
#include "byte_state_permute.h"

enum { TAG_POSITION = 0, PAD_BYTE = 0x80 };

/* The block is two big-endian halves of 64 bits. */
static uint64_t get_half(const state* s, int half) {
  return (uint64_t)swap_bytes(s->w[2 * half]) << 32 | swap_bytes(s->w[2 * half + 1]);
}

static void set_half(state* s, int half, uint64_t value) {
  s->w[2 * half] = swap_bytes((uint32_t)(value >> 32));
  s->w[2 * half + 1] = swap_bytes((uint32_t)value);
}

/* In GF(2^64), modulo x^64 + x^4 + x^3 + x + 1. */
static uint64_t doubled(uint64_t x) { return x << 1 ^ (-(x >> 63) & 0x1b); }

static uint64_t tripled(uint64_t x) { return x ^ doubled(x); }

/* The mask of a block that starts `remaining` bytes before the end of its input. */
static uint64_t next_mask(uint64_t mask, size_t remaining) {
  if (remaining > BLOCK_BYTES) return doubled(mask);
  return remaining == BLOCK_BYTES ? tripled(mask) : tripled(tripled(mask));
}

/* Y = E(pad(block) + G(Y) + mask) */
static void feed(state* s, const uint8_t* block, size_t count, uint64_t mask) {
  const uint64_t first = get_half(s, 0);
  set_half(s, 0, get_half(s, 1) ^ mask);
  set_half(s, 1, first << 1 | first >> 63);
  xor_bytes(s, 0, block, count);
  if (count < BLOCK_BYTES) xor_byte(s, count, PAD_BYTE);
  permute(s, ROUNDS);
}

static void run_mode(state* s, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  uint8_t plaintext[BLOCK_BYTES];
  xor_bytes(s, 0, nonce, CRYPTO_NPUBBYTES);
  xor_bytes(s, BLOCK_BYTES, key, CRYPTO_KEYBYTES);
  permute(s, ROUNDS);
  uint64_t mask = get_half(s, 0);

  for (; ad_length > BLOCK_BYTES; ad += BLOCK_BYTES, ad_length -= BLOCK_BYTES) {
    mask = next_mask(mask, ad_length);
    feed(s, ad, BLOCK_BYTES, mask);
  }
  mask = next_mask(mask, ad_length);
  if (length == 0) mask = tripled(tripled(mask));
  feed(s, ad, ad_length, mask);

  for (size_t done = 0; done < length;) {
    const size_t count = at_most(BLOCK_BYTES, length - done);
    mask = next_mask(mask, length - done);
    for (size_t i = 0; i < count; i++, done++) {
      const uint8_t input = in[done], output = input ^ get_byte(s, i);
      out[done] = output;
      plaintext[i] = decrypting ? output : input;
    }
    feed(s, plaintext, count, mask);
  }
  WIPE(uint8_t, plaintext, BLOCK_BYTES);
}

#include "aead_api.h"
