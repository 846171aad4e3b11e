/* Generated from src/ascon/entry/tags.h. Do not edit. */
/* Compares a tag with the one that a mode has computed. */
#include "compiler.h"
#include "secrets.h"

#define TAG_WORDS (CRYPTO_ABYTES / 4)

/* Looks at every byte, whatever the earlier ones were, and wipes `expected`. Only the verdict
 * becomes public. Volatile keeps the loop from being vectorized, which spills the tags, and with
 * clang 14 loads them misaligned. */
NEVER_INLINE int tag_matches(uint32_t* expected, const volatile uint8_t* tag) {
  uint8_t difference = 0;
  for (size_t i = 0; i < CRYPTO_ABYTES; i++)
    difference |= (uint8_t)(((uint8_t*)expected)[i] ^ tag[i]);
  WIPE(uint32_t, expected, TAG_WORDS);
  int matches = (int)((difference - 1u) >> 8 & 1);
  DECLASSIFY(matches);
  return matches;
}
