/* The public functions of an Ascon AEAD. */
#include "../tags.h"
#include "variant.h"

int PUBLIC(_encrypt)(uint8_t* out, const uint8_t* message, size_t length, const uint8_t* ad,
                     size_t ad_length, const uint8_t nonce[16],
                     const uint8_t key[CRYPTO_KEYBYTES]) {
  crypto_duplex(out, message, length, ad, ad_length, nonce, key, out + length, 0);
  return LWC_ASCON_OK;
}

int PUBLIC(_decrypt)(uint8_t* out, const uint8_t* ciphertext, size_t length, const uint8_t* ad,
                     size_t ad_length, const uint8_t nonce[16],
                     const uint8_t key[CRYPTO_KEYBYTES]) {
  uint32_t expected[TAG_WORDS];
  if (length < CRYPTO_ABYTES) return LWC_ASCON_FORGED;
  length -= CRYPTO_ABYTES;
  crypto_duplex(out, ciphertext, length, ad, ad_length, nonce, key, (uint8_t*)expected, -1);
  return lwc_ascon_verify(out, length, expected, ciphertext + length, CRYPTO_ABYTES);
}

static const lwc_ascon_lane unit_iv = LANE_AS_BYTES(ASCON_IV);

void PUBLIC(_init)(lwc_ascon_aead* aead, const uint8_t nonce[16],
                   const uint8_t key[CRYPTO_KEYBYTES]) {
  lwc_ascon_aead_start(aead, nonce, key, &unit_variant, &unit_iv);
}

#ifdef OWNS_ROUNDS /* Ascon-AEAD128 */

#include "detached.h"

void PUBLIC(_init_masked)(lwc_ascon_aead* aead, const uint8_t nonce[16], const uint8_t key[16],
                          const uint8_t* mask) {
  uint32_t buffer[TAG_WORDS];
  PUBLIC(_init)(aead, lwc_ascon_masked(buffer, nonce, mask), key);
  WIPE_WORDS(buffer, TAG_WORDS);
}

/* Turns words into their little-endian bytes, or back. On such a CPU it does nothing. */
static void swap_if_big_endian(uint64_t words[5]) {
  const uint16_t probe = 1;
  uint8_t* const bytes = (uint8_t*)words;
  if (*(const uint8_t*)&probe) return;
  for (unsigned i = 0; i < 40; i++) {
    if (i % 8 >= 4) continue;
    const uint8_t first = bytes[i];
    bytes[i] = bytes[i ^ 7];
    bytes[i ^ 7] = first;
  }
}

int lwc_ascon_permute(uint64_t words[5], unsigned rounds) {
  swap_if_big_endian(words);
  const int refused = crypto_permute((unsigned char*)words, rounds, 1);
  swap_if_big_endian(words);
  return refused ? LWC_ASCON_BAD_LENGTH : LWC_ASCON_OK;
}

#endif
