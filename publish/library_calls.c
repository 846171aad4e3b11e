/* The calls whose instructions library.py counts. Every buffer is word-aligned. */
#include "lwc_ascon.h"

const char kernel[] = LWC_ASCON_KERNEL;
_Alignas(4) uint8_t output[80];
_Alignas(4) static const uint8_t input[64] = {1, 2, 3}, nonce[16] = {4}, key[16] = {5};

void packet(void) { lwc_asconaead128_encrypt(output, input, 32, input, 4, nonce, key); }

void short_tag(void) {
  lwc_asconaead128_encrypt_detached(output, output + 32, 64, input, 32, input, 4, nonce, key, NULL);
}

void seal(void) { lwc_asconaead128_encrypt(output, input, 64, NULL, 0, nonce, key); }

void stream(void) {
  lwc_ascon_aead aead;
  lwc_asconaead128_init(&aead, nonce, key);
  lwc_ascon_encrypt_update(&aead, output, input, 64);
  lwc_ascon_encrypt_final(&aead, output + 64, 128);
}

void hash(void) { lwc_asconhash256(output, input, 64); }

void hash_stream(void) {
  lwc_ascon_hash hash;
  lwc_asconhash256_init(&hash);
  lwc_ascon_hash_update(&hash, input, 64);
  lwc_ascon_hash_final(&hash, output, 32);
}
