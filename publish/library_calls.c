/* The calls that library.py times. Every buffer is word-aligned. */
#include "lwc_ascon.h"

const char kernel[] = LWC_ASCON_KERNEL;
_Alignas(4) uint8_t output[80];
_Alignas(4) static const uint8_t input[64] = {1, 2, 3}, nonce[16] = {4}, key[16] = {5};

int packet(void) { return lwc_asconaead128_encrypt(output, input, 32, input, 4, nonce, key); }

int short_tag(void) {
  return lwc_asconaead128_encrypt_detached(output, output + 32, 64, input, 32, input, 4, nonce, key,
                                           NULL);
}

int seal(void) { return lwc_asconaead128_encrypt(output, input, 64, NULL, 0, nonce, key); }

int stream(void) {
  lwc_ascon_aead aead;
  lwc_asconaead128_init(&aead, nonce, key);
  return lwc_ascon_encrypt_update(&aead, output, input, 64) ||
         lwc_ascon_encrypt_final(&aead, output + 64, LWC_ASCON_TAG_BITS);
}

int hash(void) { return lwc_asconhash256(output, input, 64); }

int hash_stream(void) {
  lwc_ascon_hash hash;
  lwc_asconhash256_init(&hash);
  return lwc_ascon_hash_update(&hash, input, 64) || lwc_ascon_hash_final(&hash, output, 32);
}
