/* SHA-256, step by step as FIPS 180-4 gives it. */
#include "api.h"
#include "crypto_hash.h"
#include "linkage.h"
#include "secrets.h"
#include "word_io.h"

enum { ROUNDS = 64, BLOCK_BYTES = 64, LENGTH_BYTES = 8, HASH_WORDS = 8 };

static const uint32_t constants[ROUNDS] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

static inline uint32_t rotate_right(uint32_t x, int n) { return x >> n | x << (32 - n); }

static inline uint32_t choose(uint32_t x, uint32_t y, uint32_t z) { return (x & y) ^ (~x & z); }

static inline uint32_t majority(uint32_t x, uint32_t y, uint32_t z) {
  return (x & y) ^ (x & z) ^ (y & z);
}

static inline uint32_t big_sigma(uint32_t x, int first, int second, int third) {
  return rotate_right(x, first) ^ rotate_right(x, second) ^ rotate_right(x, third);
}

static inline uint32_t small_sigma(uint32_t x, int first, int second, int shift) {
  return rotate_right(x, first) ^ rotate_right(x, second) ^ x >> shift;
}

static void compress(uint32_t hash[HASH_WORDS], const uint8_t* block) {
  uint32_t w[ROUNDS];
  for (int t = 0; t < 16; t++) w[t] = load_be32(block + 4 * t);
  for (int t = 16; t < ROUNDS; t++) {
    w[t] =
        small_sigma(w[t - 2], 17, 19, 10) + w[t - 7] + small_sigma(w[t - 15], 7, 18, 3) + w[t - 16];
  }

  uint32_t a = hash[0], b = hash[1], c = hash[2], d = hash[3];
  uint32_t e = hash[4], f = hash[5], g = hash[6], h = hash[7];
  for (int t = 0; t < ROUNDS; t++) {
    const uint32_t t1 = h + big_sigma(e, 6, 11, 25) + choose(e, f, g) + constants[t] + w[t];
    const uint32_t t2 = big_sigma(a, 2, 13, 22) + majority(a, b, c);
    h = g, g = f, f = e, e = d + t1;
    d = c, c = b, b = a, a = t1 + t2;
  }
  hash[0] += a, hash[1] += b, hash[2] += c, hash[3] += d;
  hash[4] += e, hash[5] += f, hash[6] += g, hash[7] += h;
  WIPE(uint32_t, w, ROUNDS);
}

static void release(uint8_t* out, uint32_t hash[HASH_WORDS]) {
  for (int i = 0; i < HASH_WORDS; i++) store_be32(out + 4 * i, hash[i]);
  WIPE(uint32_t, hash, HASH_WORDS);
}

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  uint32_t hash[HASH_WORDS] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                               0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
  size_t left = (size_t)inlen;
  for (; left >= BLOCK_BYTES; left -= BLOCK_BYTES, in += BLOCK_BYTES) compress(hash, in);

  uint8_t padded[2 * BLOCK_BYTES] = {0};
  const size_t end = left < BLOCK_BYTES - LENGTH_BYTES ? BLOCK_BYTES : 2 * BLOCK_BYTES;
  for (size_t i = 0; i < left; i++) padded[i] = in[i];
  padded[left] = 0x80;
  store_be32(padded + end - 8, (uint32_t)(inlen >> 29));
  store_be32(padded + end - 4, (uint32_t)(inlen << 3));
  for (size_t done = 0; done < end; done += BLOCK_BYTES) compress(hash, padded + done);

  WIPE(uint8_t, padded, left);
  release(out, hash);
  return 0;
}

/* The compression function alone, on a hash value and then a block. Unused, the linker drops it. */
int crypto_permute(unsigned char* bytes, unsigned rounds, unsigned times) {
  uint32_t hash[HASH_WORDS];
  if (rounds != ROUNDS) return -1;
  for (int i = 0; i < HASH_WORDS; i++) hash[i] = load_be32(bytes + 4 * i);
  while (times--) compress(hash, bytes + CRYPTO_BYTES);
  release(bytes, hash);
  return 0;
}
