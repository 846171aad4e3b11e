/* Generated from src/library/calls/standard.h. Do not edit. */
/* What only Ascon-AEAD128 has: truncated tags, masked nonces, and the permutation by itself. */
#include "../core/secrets.h"

ALWAYS_INLINE int check_detached(const uint8_t* out, const uint8_t* tag, unsigned tag_bits,
                                 const uint8_t* in, size_t length, size_t ad_length,
                                 const uint8_t* key) {
  if (tag_bits < LEAST_TAG_BITS || tag_bits > LWC_ASCON_TAG_BITS) return LWC_ASCON_BAD_LENGTH;
  if (overlap(out, length, tag, tag_bytes(tag_bits))) return LWC_ASCON_OVERLAP;
  return check_aead(out, length, in, length, ad_length, key, CRYPTO_KEYBYTES);
}

NEVER_INLINE int settle_tag(uint8_t* out, size_t length, uint32_t* full, uint8_t* tag,
                            unsigned tag_bits, int decrypting) {
  const size_t count = truncate_tag(full, tag_bits);
  if (decrypting) return lwc_ascon_verify(out, length, full, tag, count);
  lwc_ascon_copy(tag, full, count);
  return lwc_ascon_zero((uint8_t*)full, 4 * TAG_WORDS, LWC_ASCON_OK);
}

static int run_detached(uint8_t* out, uint8_t* tag, unsigned tag_bits, const uint8_t* in,
                        size_t length, const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                        const uint8_t* key, const uint8_t* mask, int decrypting) {
  uint32_t full[TAG_WORDS];
  ANY_AEAD_ADDRESSES(out, in, ad, nonce, key);
  ANY_ADDRESS(tag);
  if (is_too_long(length)) return LWC_ASCON_BAD_LENGTH;
  int status = check_detached(out, tag, tag_bits, in, length, ad_length, key);
  if (status != LWC_ASCON_OK) return decrypting ? status : lwc_ascon_zero(out, length, status);
  crypto_duplex(out, in, length, ad, ad_length, lwc_ascon_add_mask(full, nonce, mask), key,
                (uint8_t*)full, decrypting);
  status = settle_tag(out, length, full, tag, tag_bits, decrypting);
  wipe_stack();
  return status;
}

int lwc_asconaead128_encrypt_detached(uint8_t* out, uint8_t* tag, unsigned tag_bits,
                                      const uint8_t* message, size_t length, const uint8_t* ad,
                                      size_t ad_length, const uint8_t nonce[16],
                                      const uint8_t key[16], const uint8_t* mask) {
  return run_detached(out, tag, tag_bits, message, length, ad, ad_length, nonce, key, mask, 0);
}

int lwc_asconaead128_decrypt_detached(uint8_t* out, const uint8_t* tag, unsigned tag_bits,
                                      const uint8_t* ciphertext, size_t length, const uint8_t* ad,
                                      size_t ad_length, const uint8_t nonce[16],
                                      const uint8_t key[16], const uint8_t* mask) {
  return run_detached(out, without_const(tag), tag_bits, ciphertext, length, ad, ad_length, nonce,
                      key, mask, -1);
}

void lwc_asconaead128_init_masked(lwc_ascon_aead* aead, const uint8_t nonce[16],
                                  const uint8_t key[16], const uint8_t* mask) {
  lwc_ascon_aead_start(aead, nonce, key, mask, &unit_variant, &unit_iv);
}

/* Copies 64-bit words to their little-endian bytes, or back. */
static void copy_little_endian(void* to, const void* from) {
  const uint16_t probe = 1;
  if (*(const uint8_t*)&probe) {
    lwc_ascon_copy(to, from, 4 * STATE_WORDS);
    return;
  }
  for (unsigned i = 0; i < 4 * STATE_WORDS; i++) ((uint8_t*)to)[i ^ 7] = ((const uint8_t*)from)[i];
}

NEVER_INLINE void permute_words(uint64_t* words, unsigned rounds) {
  uint32_t stored[STATE_WORDS];
  copy_little_endian(stored, words);
  crypto_blocks(NULL, NULL, ASCON_RATE, stored, STEP_PERMUTE, rounds);
  copy_little_endian(words, stored);
  WIPE(uint32_t, stored, STATE_WORDS);
}

int lwc_ascon_permute(uint64_t words[5], unsigned rounds) {
  if (rounds != 6 && rounds != 8 && rounds != FULL_ROUNDS) return LWC_ASCON_BAD_LENGTH;
  ANY_ADDRESS(words);
  permute_words(words, rounds);
  wipe_stack();
  return LWC_ASCON_OK;
}
