/* Generated from src/chacha/ref/poly1305.h. Do not edit. */
/* Poly1305 on whole blocks, as section 2.5 of RFC 8439 gives it. A number modulo p = 2^130 - 5 is
 * five limbs of 26 bits. It takes constant time only where multiplication does. */
#include "secrets.h"
#include "word_io.h"

enum { MAC_BLOCK_BYTES = 16, LIMBS = 5, LIMB_BITS = 26 };
#define LIMB_MASK UINT32_C(0x3ffffff)

typedef struct {
  uint32_t accumulator[LIMBS], r[LIMBS], s[4];
} poly1305;

static void add_words(uint32_t limbs[LIMBS], const uint32_t w[4]) {
  limbs[0] += w[0] & LIMB_MASK;
  limbs[1] += (w[0] >> 26 | w[1] << 6) & LIMB_MASK;
  limbs[2] += (w[1] >> 20 | w[2] << 12) & LIMB_MASK;
  limbs[3] += (w[2] >> 14 | w[3] << 18) & LIMB_MASK;
  limbs[4] += w[3] >> 8;
}

static void start_mac(poly1305* mac, const uint8_t key[32]) {
  uint32_t r[4];
  for (int i = 0; i < 4; i++) r[i] = load_le32(key + 4 * i) & (i ? 0x0ffffffc : 0x0fffffff);
  for (int i = 0; i < LIMBS; i++) mac->accumulator[i] = mac->r[i] = 0;
  add_words(mac->r, r);
  load_le_words(mac->s, key + 16, 4);
  WIPE(uint32_t, r, 4);
}

/* Where the CPU has no such product, the compiler's library has one that branches on its factors.
 */
static inline uint64_t wide_product(uint32_t x, uint32_t y) {
#if (defined(__riscv) && !defined(__riscv_mul)) || SIZE_MAX < UINT32_MAX
  uint64_t product = 0;
  for (int bit = 0; bit < 32; bit++, y <<= 1) {
    const volatile uint32_t mask = 0 - (y >> 31); /* volatile, or it may become a branch */
    product = (product << 1) + (x & mask);
  }
  return product;
#elif defined(__thumb__) && !defined(__thumb2__)
  const uint32_t x0 = x & 0xffff, x1 = x >> 16, y0 = y & 0xffff, y1 = y >> 16;
  const uint32_t low = x0 * y0, left = x1 * y0 + (low >> 16), right = x0 * y1 + (left & 0xffff);
  return (uint64_t)(x1 * y1 + (left >> 16) + (right >> 16)) << 32 | right << 16 | (low & 0xffff);
#else
  return (uint64_t)x * y;
#endif
}

/* a = a r, where 2^130 counts as 5. Limb 1 may come out a little over 26 bits. */
static void multiply(uint32_t a[LIMBS], const uint32_t r[LIMBS]) {
  uint32_t product[LIMBS];
  uint64_t sum = 0;
  for (int i = 0; i < LIMBS; i++, sum >>= LIMB_BITS) {
    for (int j = 0; j <= i; j++) sum += wide_product(a[j], r[i - j]);
    for (int j = i + 1; j < LIMBS; j++) sum += wide_product(a[j], 5 * r[LIMBS + i - j]);
    product[i] = (uint32_t)sum & LIMB_MASK;
  }
  sum = wide_product((uint32_t)sum, 5) + product[0]; /* the carry is below 2^30 */
  a[0] = (uint32_t)sum & LIMB_MASK;
  a[1] = product[1] + (uint32_t)(sum >> LIMB_BITS);
  for (int i = 2; i < LIMBS; i++) a[i] = product[i];
  WIPE(uint32_t, product, LIMBS);
}

static void mac_block(poly1305* mac, const uint8_t block[MAC_BLOCK_BYTES]) {
  uint32_t words[4];
  load_le_words(words, block, 4);
  add_words(mac->accumulator, words);
  mac->accumulator[4] += UINT32_C(1) << 24; /* 2^128 */
  multiply(mac->accumulator, mac->r);
}

/* The accumulator is below 2p. Modulo 2^128, taking p away is adding 5, which is due if adding 5
 * reaches 2^130. */
static void finish_mac(uint32_t tag[4], poly1305* mac) {
  uint32_t* a = mac->accumulator;
  uint32_t carry = 5;
  for (int i = 0; i < LIMBS; i++) carry = (a[i] + carry) >> LIMB_BITS;

  uint64_t sum = a[0] + 5 * carry;
  for (int i = 0; i < 4; i++, sum >>= 32) {
    sum += (uint64_t)a[i + 1] << (LIMB_BITS * (i + 1) - 32 * i);
    sum += mac->s[i];
    tag[i] = (uint32_t)sum;
  }
  WIPE(uint32_t, a, LIMBS);
  WIPE(uint32_t, mac->r, LIMBS);
  WIPE(uint32_t, mac->s, 4);
}
