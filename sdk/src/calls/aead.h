/* Generated from src/library/calls/aead.h. Do not edit. */
/* The public functions of an Ascon AEAD. */
#include "../core/stack_wipe.h"
#include "../core/verify.h"
#include "variant.h"

int PUBLIC(_encrypt)(uint8_t* out, const uint8_t* message, size_t length, const uint8_t* ad,
                     size_t ad_length, const uint8_t nonce[16],
                     const uint8_t key[CRYPTO_KEYBYTES]) {
  ANY_AEAD_ADDRESSES(out, message, ad, nonce, key);
  if (is_too_long(length)) return LWC_ASCON_BAD_LENGTH;
  const size_t sealed = length + CRYPTO_ABYTES;
  const int status = check_aead(out, sealed, message, length, ad_length, key, CRYPTO_KEYBYTES);
  if (status != LWC_ASCON_OK) return lwc_ascon_zero(out, sealed, status);
  crypto_duplex(out, message, length, ad, ad_length, nonce, key, out + length, 0);
  return LWC_ASCON_OK;
}

int PUBLIC(_decrypt)(uint8_t* out, const uint8_t* ciphertext, size_t sealed, const uint8_t* ad,
                     size_t ad_length, const uint8_t nonce[16],
                     const uint8_t key[CRYPTO_KEYBYTES]) {
  uint32_t expected[TAG_WORDS];
  const size_t length = sealed - CRYPTO_ABYTES;
  ANY_AEAD_ADDRESSES(out, ciphertext, ad, nonce, key);
  if (sealed < CRYPTO_ABYTES) return LWC_ASCON_FORGED;
  int status =
      check_aead(out, length, ciphertext, sealed, ad_length | sealed, key, CRYPTO_KEYBYTES);
  if (status != LWC_ASCON_OK) return status;
  crypto_duplex(out, ciphertext, length, ad, ad_length, nonce, key, (uint8_t*)expected, -1);
  status = lwc_ascon_verify(out, length, expected, ciphertext + length, CRYPTO_ABYTES);
#ifndef __OPTIMIZE_SIZE__
  wipe_stack();
#endif
  return status;
}

static const stored_lane unit_iv = STORED_LANE(ASCON_IV);

void PUBLIC(_init)(lwc_ascon_aead* aead, const uint8_t nonce[16],
                   const uint8_t key[CRYPTO_KEYBYTES]) {
  lwc_ascon_aead_start(aead, nonce, key, NULL, &unit_variant, &unit_iv);
}

#include "aead_self_test.h"

#if !ASCON_BIG_ENDIAN
#include "standard.h"
#endif
