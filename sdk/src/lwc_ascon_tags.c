#include "tags.h"
#include "words.h"

int lwc_ascon_verify(uint8_t* plaintext, size_t length, uint32_t expected[TAG_WORDS],
                     const uint8_t* tag, size_t count) {
  const volatile uint8_t* right = (uint8_t*)expected; /* volatile, so the loop cannot end early */
  uint32_t difference = 0;
#if LWC_ASCON_READS_WORDS && !defined(LWC_ASCON_SMALL)
  if (((uintptr_t)tag | count) % 4 == 0) {
    for (; count > 0; count -= 4, right += 4, tag += 4) {
      difference |= *(const volatile any_word*)(const volatile void*)right ^
                    *(const any_word*)(const void*)tag;
    }
  }
#endif
  for (size_t i = 0; i < count; i++) difference |= (uint8_t)(right[i] ^ tag[i]);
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
