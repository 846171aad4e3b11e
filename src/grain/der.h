/* The length of the associated data, as Grain-128AEADv2 authenticates it. */
#include <stddef.h>
#include <stdint.h>

enum { DER_MAX_BYTES = 1 + sizeof(size_t) };

/* Below 128 it is one byte. Otherwise a count of bytes comes first, and then the highest byte. */
static inline size_t encode_length(uint8_t der[DER_MAX_BYTES], size_t length) {
  size_t count = 0;
  if (length < 0x80) {
    der[0] = (uint8_t)length;
    return 1;
  }
  for (size_t rest = length; rest > 0; rest >>= 8) count++;
  der[0] = (uint8_t)(0x80 | count);
  for (size_t i = count; i > 0; i--, length >>= 8) der[i] = (uint8_t)length;
  return 1 + count;
}
