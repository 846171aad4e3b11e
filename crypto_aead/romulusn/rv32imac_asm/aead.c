/* Generated from src/romulus/rv32/aead.c. Do not edit. */
/* Romulus-N on words. The key and the nonce are scheduled once for the whole message. */
#define BLOCK_WORDS 4
#define ENCRYPT(block, keys) skinny_encrypt(block, keys, 0)
#include "blocks.h"
#include "tag_state.h"

enum { RATE = 16 };
enum { AD_BLOCK = 8, LAST_AD = 24, LAST_PADDED_AD = 26 };
enum { MESSAGE_BLOCK = 4, LAST_MESSAGE = 20, LAST_PADDED_MESSAGE = 21 };

/* The counter is an LFSR of 56 bits, and the domain is the byte above it. */
static inline uint64_t stepped(uint64_t counter) {
  const uint32_t carry = (uint32_t)(counter >> 55);
  return (counter << 1 & UINT64_MAX >> 8) ^ (-carry & 0x95);
}

static inline uint64_t in_domain(uint64_t counter, uint64_t domain) {
  return counter | domain << 56;
}

/* The matrix G, on four bytes. */
static inline uint32_t keystream(uint32_t x) {
  return (x >> 1 & 0x7f7f7f7f) ^ ((x << 7 ^ x) & 0x80808080);
}

/* Returns the counter and domain for the nonce. */
static uint64_t absorb(uint32_t s[4], round_keys* keys, uint32_t tweakey[TWEAKEY_WORDS],
                       const uint8_t* ad, size_t length) {
  uint64_t counter = 1;
  for (int to_tweak = 0;; to_tweak = !to_tweak, ad += RATE, length -= RATE) {
    load_padded(tweakey + TK2, ad, length < RATE ? length : RATE);
    if (to_tweak) {
      skinny_schedule(keys, tweakey);
      skinny_encrypt(s, keys, in_domain(counter, AD_BLOCK));
    } else {
      for (int i = 0; i < 4; i++) s[i] ^= tweakey[TK2 + i];
    }
    counter = stepped(counter);
    if (length <= RATE) return in_domain(counter, length == RATE ? LAST_AD : LAST_PADDED_AD);
  }
}

/* The function rho, or its inverse if `decrypting` is all ones. Returns the output. */
static inline uint32_t duplex_word(uint32_t* s, uint32_t input, uint32_t decrypting) {
  const uint32_t mask = keystream(*s);
  *s ^= input ^ (mask & decrypting);
  return input ^ mask;
}

static inline void duplex_block(uint32_t s[4], uint8_t* out, const uint8_t* in,
                                uint32_t decrypting) {
  if (is_word_aligned(in) && is_word_aligned(out)) {
    for (int i = 0; i < 4; i++) {
      ((aliasing_word*)out)[i] = duplex_word(s + i, ((const aliasing_word*)in)[i], decrypting);
    }
  } else {
    for (int i = 0; i < 4; i++) {
      store_le32(out + 4 * i, duplex_word(s + i, load_le32(in + 4 * i), decrypting));
    }
  }
}

static inline void duplex_partial_block(uint32_t s[4], uint8_t* out, const uint8_t* in,
                                        size_t count, uint32_t decrypting) {
  for (size_t i = 0; i < count; i++) {
    const uint32_t shift = 8 * (i % 4), input = (uint32_t)in[i] << shift;
    out[i] = (uint8_t)(duplex_word(s + i / 4, input, decrypting & 0xffu << shift) >> shift);
  }
  s[3] ^= (uint32_t)count << 24;
}

static void run_mode(state* tag, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  uint32_t *s = tag->w, tweakey[TWEAKEY_WORDS];
  round_keys keys;
  WIPE(uint32_t, tweakey + TK1, 4);
  load_le_words(tweakey + TK3, key, 4);
  const uint64_t after_ad = absorb(s, &keys, tweakey, ad, ad_length);
  load_le_words(tweakey + TK2, nonce, 4);
  skinny_schedule(&keys, tweakey);
  skinny_encrypt(s, &keys, after_ad);

  uint64_t counter = stepped(1);
  for (; length >= RATE; in += RATE, out += RATE, length -= RATE) {
    duplex_block(s, out, in, -(uint32_t)decrypting);
    if (length == RATE) break;
    skinny_encrypt(s, &keys, in_domain(counter, MESSAGE_BLOCK));
    counter = stepped(counter);
  }
  if (length < RATE) duplex_partial_block(s, out, in, length, -(uint32_t)decrypting);
  skinny_encrypt(s, &keys, in_domain(counter, length < RATE ? LAST_PADDED_MESSAGE : LAST_MESSAGE));

  for (int i = 0; i < 4; i++) s[i] = keystream(s[i]);
  WIPE(uint32_t, tweakey + TK2, 8);
  skinny_wipe(&keys);
}

#include "aead_api.h"
