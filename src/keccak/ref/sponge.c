/* SHA-3 and SHAKE, step by step as FIPS 202 gives them. */
#include "api.h"
#include "crypto_hash.h"
#include "linkage.h"
#include "params.h"
#include "permutation.h"

static inline void xor_byte(uint64_t a[LANES], size_t position, uint8_t value) {
  a[position / 8] ^= (uint64_t)value << 8 * (position % 8);
}

static inline uint8_t get_byte(const uint64_t a[LANES], size_t position) {
  return (uint8_t)(a[position / 8] >> 8 * (position % 8));
}

static void sponge(uint8_t* out, size_t out_length, const uint8_t* in, size_t length) {
  uint64_t a[LANES] = {0};
  size_t position = 0;
  for (size_t i = 0; i < length; i++) {
    xor_byte(a, position++, in[i]);
    if (position == KECCAK_RATE) permute(a), position = 0;
  }
  xor_byte(a, position, KECCAK_SUFFIX);
  xor_byte(a, KECCAK_RATE - 1, 0x80);

  position = KECCAK_RATE;
  for (size_t i = 0; i < out_length; i++) {
    if (position == KECCAK_RATE) permute(a), position = 0;
    out[i] = get_byte(a, position++);
  }
  WIPE(uint64_t, a, LANES);
}

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  sponge(out, CRYPTO_BYTES, in, (size_t)inlen);
  return 0;
}

#if KECCAK_EXTENDABLE

#ifdef CRYPTO_NAMESPACE
#define crypto_xof CRYPTO_NAMESPACE(xof)
#endif

int crypto_xof(unsigned char* out, unsigned long long outlen, const unsigned char* in,
               unsigned long long inlen) {
  sponge(out, (size_t)outlen, in, (size_t)inlen);
  return 0;
}

#endif

/* The permutation alone. Unused, the linker drops it. */
int crypto_permute(unsigned char* bytes, unsigned rounds, unsigned times) {
  uint64_t a[LANES] = {0};
  if (rounds != ROUNDS) return -1;
  for (size_t i = 0; i < STATE_BYTES; i++) xor_byte(a, i, bytes[i]);
  while (times--) permute(a);
  for (size_t i = 0; i < STATE_BYTES; i++) bytes[i] = get_byte(a, i);
  WIPE(uint64_t, a, LANES);
  return 0;
}
