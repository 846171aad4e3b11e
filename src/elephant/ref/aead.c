/* Elephant v2 on Spongent-pi[160] (Dumbo), a block at a time. */
#include "api.h"
#include "byte_state_permute.h"

enum { BLOCK = STATE_BYTES, TAG_POSITION = 0 };

static void add(state* sum, const state* term) {
  for (int i = 0; i < STATE_WORDS; i++) sum->w[i] ^= term->w[i];
}

/* phi 1 */
static void step_mask(state* mask) {
  const uint32_t x0 = get_byte(mask, 0), x3 = get_byte(mask, 3), x13 = get_byte(mask, 13);
  for (int i = 0; i < STATE_WORDS - 1; i++) mask->w[i] = mask->w[i] >> 8 | mask->w[i + 1] << 24;
  mask->w[STATE_WORDS - 1] >>= 8;
  xor_byte(mask, BLOCK - 1, (uint8_t)((x0 << 3 | x0 >> 5) ^ x3 << 7 ^ x13 >> 7));
}

/* mask(K, 0, b), which is phi 2 = phi 1 + identity, b times on the expanded key.
 * The two maps commute, so each step of it gives the next block's mask. */
static void first_mask(state* mask, const state* expanded_key, int b) {
  state stepped;
  *mask = *expanded_key;
  for (int i = 0; i < b; i++) {
    stepped = *mask;
    step_mask(&stepped);
    add(mask, &stepped);
  }
  wipe_state(&stepped);
}

static void permute_masked(state* block, const state* mask) {
  add(block, mask);
  permute(block, ROUNDS);
  add(block, mask);
}

static void apply_keystream(uint8_t* out, const uint8_t* in, size_t length, const uint8_t* nonce,
                            const state* expanded_key) {
  state mask, block;
  first_mask(&mask, expanded_key, 1);
  for (size_t done = 0; done < length; step_mask(&mask)) {
    wipe_state(&block);
    xor_bytes(&block, 0, nonce, CRYPTO_NPUBBYTES);
    permute_masked(&block, &mask);
    for (size_t i = 0; i < BLOCK && done < length; i++, done++) {
      out[done] = in[done] ^ get_byte(&block, i);
    }
  }
  wipe_state(&mask);
  wipe_state(&block);
}

/* Adds the blocks of nonce, `in` and padding to the sum. With no nonce, `in` is the ciphertext. */
static void authenticate(state* sum, const uint8_t* nonce, const uint8_t* in, size_t length,
                         const state* expanded_key) {
  const size_t start = nonce ? CRYPTO_NPUBBYTES : 0, end = start + length;
  state mask, block;
  first_mask(&mask, expanded_key, nonce ? 0 : 2);
  for (size_t done = 0; done <= end; done += BLOCK, step_mask(&mask)) {
    wipe_state(&block);
    for (size_t i = done; i < done + BLOCK && i <= end; i++) {
      xor_byte(&block, i - done, i < start ? nonce[i] : i < end ? in[i - start] : 0x01);
    }
    if (done >= start) permute_masked(&block, &mask); /* the nonce's block enters as it is */
    add(sum, &block);
  }
  wipe_state(&mask);
  wipe_state(&block);
}

static void run_mode(state* sum, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  state expanded_key;
  wipe_state(&expanded_key);
  xor_bytes(&expanded_key, 0, key, CRYPTO_KEYBYTES);
  permute(&expanded_key, ROUNDS);
  authenticate(sum, nonce, ad, ad_length, &expanded_key);
  if (decrypting) authenticate(sum, NULL, in, length, &expanded_key);
  apply_keystream(out, in, length, nonce, &expanded_key);
  if (!decrypting) authenticate(sum, NULL, out, length, &expanded_key);
  permute_masked(sum, &expanded_key);
  wipe_state(&expanded_key);
}

#include "aead_api.h"
