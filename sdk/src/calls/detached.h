/* Ascon-AEAD128 with a truncated tag or a masked nonce, in one call. */

#define IS_TAG_LENGTH(bits) ((bits) >= LEAST_TAG_BITS && (bits) <= FULL_TAG_BITS)

int lwc_asconaead128_encrypt_detached(uint8_t* out, uint8_t* tag, unsigned tag_bits,
                                      const uint8_t* message, size_t length, const uint8_t* ad,
                                      size_t ad_length, const uint8_t nonce[16],
                                      const uint8_t key[16], const uint8_t* mask) {
  uint32_t full[TAG_WORDS];
  if (!IS_TAG_LENGTH(tag_bits)) return LWC_ASCON_BAD_LENGTH;
  crypto_duplex(out, message, length, ad, ad_length, lwc_ascon_masked(full, nonce, mask), key,
                (uint8_t*)full, 0);
  lwc_ascon_copy(tag, full, truncate_tag(full, tag_bits));
  WIPE_WORDS(full, TAG_WORDS);
  return LWC_ASCON_OK;
}

int lwc_asconaead128_decrypt_detached(uint8_t* out, const uint8_t* tag, unsigned tag_bits,
                                      const uint8_t* ciphertext, size_t length, const uint8_t* ad,
                                      size_t ad_length, const uint8_t nonce[16],
                                      const uint8_t key[16], const uint8_t* mask) {
  uint32_t full[TAG_WORDS];
  if (!IS_TAG_LENGTH(tag_bits)) return LWC_ASCON_BAD_LENGTH;
  crypto_duplex(out, ciphertext, length, ad, ad_length, lwc_ascon_masked(full, nonce, mask), key,
                (uint8_t*)full, -1);
  return lwc_ascon_verify(out, length, full, tag, truncate_tag(full, tag_bits));
}
