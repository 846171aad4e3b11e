/* The public functions of ISAP, with a plain or an expanded key. */
#ifdef ISAP_KEY_IS_EXPANDED
#define KEY_PARAMETER const lwc_isap_key* key

static void expand_with(uint8_t expanded[40], const uint8_t* key, const lwc_ascon_lane* iv) {
  lwc_ascon_wipe(expanded, 40);
  lwc_ascon_copy(expanded, key, CRYPTO_KEYBYTES);
  lwc_ascon_copy(expanded + CRYPTO_KEYBYTES, iv, sizeof *iv);
  crypto_permute(expanded, ISAP_ROUNDS_KEY, 1);
}

void EXPAND_KEY(lwc_isap_key* expanded, const uint8_t key[16]) {
  static const lwc_ascon_lane ivs[2] = {LANE_AS_BYTES(ISAP_IV_KE), LANE_AS_BYTES(ISAP_IV_KA)};
  expand_with(expanded->encryption, key, &ivs[0]);
  expand_with(expanded->authentication, key, &ivs[1]);
}
#else
#define KEY_PARAMETER const uint8_t key[CRYPTO_KEYBYTES]
#endif

int PUBLIC(_encrypt)(uint8_t* out, const uint8_t* message, size_t length, const uint8_t* ad,
                     size_t ad_length, const uint8_t nonce[16], KEY_PARAMETER) {
  unsigned long long written;
  return crypto_aead_encrypt(out, &written, message, length, ad, ad_length, NULL, nonce,
                             (const uint8_t*)key);
}

int PUBLIC(_decrypt)(uint8_t* out, const uint8_t* ciphertext, size_t length, const uint8_t* ad,
                     size_t ad_length, const uint8_t nonce[16], KEY_PARAMETER) {
  unsigned long long written;
  return crypto_aead_decrypt(out, &written, NULL, ciphertext, length, ad, ad_length, nonce,
                             (const uint8_t*)key);
}
