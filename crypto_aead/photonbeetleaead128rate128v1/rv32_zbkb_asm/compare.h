/* Generated from src/common/compare.h. Do not edit. */
/* Checks a tag against a state that has `get_byte`. */

/* Looks at every byte, whatever the earlier ones were. Only the verdict becomes public. */
static inline int state_matches(const state* s, size_t position, const uint8_t* tag, size_t count) {
  unsigned difference = 0;
  for (size_t i = 0; i < count; i++) difference |= get_byte(s, position + i) ^ tag[i];
  int matches = (int)((difference - 1) >> 8 & 1);
  DECLASSIFY(matches);
  return matches;
}
