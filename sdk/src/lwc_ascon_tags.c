#include "tags.h"

int lwc_ascon_verify(uint8_t* plaintext, size_t length, uint32_t expected[TAG_WORDS],
                     const uint8_t* tag, size_t count) {
  const volatile uint8_t* right = (uint8_t*)expected; /* volatile, so the loop cannot end early */
  unsigned difference = 0;
  for (size_t i = 0; i < count; i++) difference |= (unsigned)(right[i] ^ tag[i]);
  WIPE_WORDS(expected, TAG_WORDS);
  if (difference == 0) return LWC_ASCON_OK;
  for (volatile uint8_t* byte = plaintext; length > 0; length--) *byte++ = 0;
  return LWC_ASCON_FORGED;
}

const uint8_t* lwc_ascon_masked(uint32_t buffer[TAG_WORDS], const uint8_t* nonce,
                                const uint8_t* mask) {
  uint8_t* const sum = (uint8_t*)buffer;
  if (!mask) return nonce;
  for (size_t i = 0; i < LWC_ASCON_NONCE_BYTES; i++) sum[i] = (uint8_t)(nonce[i] ^ mask[i]);
  return sum;
}
