/* The way into the compact AEAD in C. It replaces SUPERCOP's. */

void crypto_duplex(uint8_t* out, const uint8_t* in, size_t length, const uint8_t* ad,
                   size_t ad_length, const uint8_t* nonce, const uint8_t* key, uint8_t* tag,
                   int decrypting) {
  run_mode(out, in, length, ad, ad_length, nonce, key, tag, decrypting);
}
