/* Generated from src/elephant/rv32/aead.c. Do not edit. */
/* Elephant v2 on Spongent-pi[160] (Dumbo), a batch of blocks at a time.
 *
 * With L(j) the expanded key after j steps of the LFSR, block j has the mask L(j) in the associated
 * data, L(j) + L(j+1) in the keystream and L(j) + L(j+2) in the ciphertext. The LFSR is linear, so
 * a step takes any of these to the next block's.
 */
#include "batch.h"
#include "tag_state.h"

enum { AD_BESIDE_NONCE = BLOCK_BYTES - CRYPTO_NPUBBYTES, NONCE_WORDS = CRYPTO_NPUBBYTES / 4 };

typedef uint32_t block[BLOCK_WORDS];

typedef struct {
  block expanded_key, sum;
  block mask, mask_ahead; /* the keystream needs each mask twice */
  block data;             /* input or output in transit */
} registers;

/* Out of line, so that no mask lingers in a register that the next callee would save. */
static __attribute__((noinline)) void step_mask(block to, const block from) {
  const uint32_t x0 = from[0] & 0xff, x3 = from[0] >> 24, x13 = from[3] >> 8 & 0xff;
  const uint32_t feedback = x0 << 3 ^ x0 >> 5 ^ x3 << 7 ^ x13 >> 7;
  EACH_WORD(k) to[k] = from[k] >> 8 | (k + 1 < BLOCK_WORDS ? from[k + 1] : feedback) << 24;
}

static inline void add(block sum, const block term) { EACH_WORD(k) sum[k] ^= term[k]; }

/* L(0) + L(steps), for 1 step or more. */
static void first_mask(registers* r, int steps) {
  step_mask(r->mask, r->expanded_key);
  while (--steps) step_mask(r->mask, r->mask);
  add(r->mask, r->expanded_key);
}

static void apply_keystream(registers* r, batch* b, uint8_t* out, const uint8_t* in, size_t length,
                            const uint8_t* nonce) {
  block padded_nonce;
  WIPE(uint32_t, padded_nonce, BLOCK_WORDS);
  load_le_words(padded_nonce, nonce, NONCE_WORDS);
  first_mask(r, 1);
  EACH_WORD(k) r->mask_ahead[k] = r->mask[k];
  for (size_t done = 0; done < length;) {
    size_t blocks = 0;
    for (; blocks < WIDE && BLOCK_BYTES * blocks < length - done; blocks++) {
      EACH_WORD(k) WORD_OF(b, blocks, k) = padded_nonce[k] ^ r->mask_ahead[k];
      step_mask(r->mask_ahead, r->mask_ahead);
    }
    permute_batch(b, blocks);
    for (size_t n = 0; n < blocks; n++) {
      const size_t count = at_most(BLOCK_BYTES, length - done);
      load_padded(r->data, in + done, count, BLOCK_BYTES);
      EACH_WORD(k) r->data[k] ^= WORD_OF(b, n, k) ^ r->mask[k];
      step_mask(r->mask, r->mask);
      store_truncated(out + done, r->data, count, BLOCK_BYTES);
      done += count;
    }
  }
}

/* Adds the blocks of `in` and its padding to the sum, starting with the present mask. */
static void authenticate(registers* r, batch* b, const uint8_t* in, size_t length) {
  for (size_t count = BLOCK_BYTES; count == BLOCK_BYTES;) {
    size_t blocks = 0;
    for (; blocks < WIDE && count == BLOCK_BYTES; blocks++) {
      count = at_most(BLOCK_BYTES, length);
      load_padded(r->data, in, count, BLOCK_BYTES);
      if (count > 0) in += count; /* it may be NULL */
      length -= count;
      EACH_WORD(k) WORD_OF(b, blocks, k) = r->data[k] ^ r->mask[k];
      add(r->sum, r->mask);
      step_mask(r->mask, r->mask);
    }
    permute_batch(b, blocks);
    for (size_t n = 0; n < blocks; n++) EACH_WORD(k) r->sum[k] ^= WORD_OF(b, n, k);
  }
}

/* The first block, which starts with the nonce, enters the sum as it is. */
static void authenticate_ad(registers* r, batch* b, const uint8_t* nonce, const uint8_t* ad,
                            size_t length) {
  load_le_words(r->sum, nonce, NONCE_WORDS);
  load_padded(r->sum + NONCE_WORDS, ad, at_most(AD_BESIDE_NONCE, length), AD_BESIDE_NONCE);
  if (length >= AD_BESIDE_NONCE) {
    step_mask(r->mask, r->expanded_key);
    authenticate(r, b, ad + AD_BESIDE_NONCE, length - AD_BESIDE_NONCE);
  }
}

static void run_mode(state* tag, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  registers r;
  batch b;
  b.most_blocks = 0;
  load_le_words(r.expanded_key, key, CRYPTO_KEYBYTES / 4);
  r.expanded_key[BLOCK_WORDS - 1] = 0;
  permute_block(&b, r.expanded_key);

  authenticate_ad(&r, &b, nonce, ad, ad_length);
  if (!decrypting) apply_keystream(&r, &b, out, in, length, nonce);
  first_mask(&r, 2);
  authenticate(&r, &b, decrypting ? in : out, length);
  if (decrypting) apply_keystream(&r, &b, out, in, length, nonce);

  add(r.sum, r.expanded_key);
  permute_block(&b, r.sum);
  for (size_t k = 0; k < TAG_WORDS; k++) tag->w[k] = r.sum[k] ^ r.expanded_key[k];
  WIPE(aliasing_word, (aliasing_word*)&r, sizeof r / 4);
  wipe_batch(&b);
}

#include "aead_api.h"
