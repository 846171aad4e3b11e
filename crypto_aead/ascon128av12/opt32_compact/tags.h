/* Generated from src/ascon/c_compact/tags.h. Do not edit. */
/* Looks at every byte, whatever the earlier ones were, and wipes `expected`. Only the verdict
 * becomes public. */
static int tag_matches(volatile uint8_t* expected, const uint8_t* tag) {
  unsigned difference = 0;
  for (size_t i = 0; i < CRYPTO_ABYTES; i++) {
    difference |= (unsigned)(expected[i] ^ tag[i]);
    expected[i] = 0;
  }
  int matches = (int)((difference - 1) >> 8 & 1);
  DECLASSIFY(matches);
  return matches;
}
