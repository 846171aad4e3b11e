/* SubBytes by its definition in FIPS 197, an inversion in GF(2^8) and an affine map, since a table
 * would be indexed by secrets. It works on 32 bytes at once: bit[i] holds bit i of each. */
#include <stdint.h>

#include "secrets.h"

typedef struct {
  uint32_t bit[8];
} planes;

/* By Horner's rule, modulo x^8 + x^4 + x^3 + x + 1. */
static void field_multiply(planes* product, const planes* left, const planes* right) {
  const uint32_t* a = left->bit;
  uint32_t p0 = 0, p1 = 0, p2 = 0, p3 = 0, p4 = 0, p5 = 0, p6 = 0, p7 = 0;
  for (int i = 7; i >= 0; i--) {
    const uint32_t b = right->bit[i], overflow = p7;
    p7 = p6 ^ (a[7] & b);
    p6 = p5 ^ (a[6] & b);
    p5 = p4 ^ (a[5] & b);
    p4 = p3 ^ (a[4] & b) ^ overflow;
    p3 = p2 ^ (a[3] & b) ^ overflow;
    p2 = p1 ^ (a[2] & b);
    p1 = p0 ^ (a[1] & b) ^ overflow;
    p0 = (a[0] & b) ^ overflow;
  }
  *product = (planes){{p0, p1, p2, p3, p4, p5, p6, p7}};
}

/* Squaring is linear: bit i goes to x^2i, and x^8 to x^14 are 0x1b, 0x6c, 0xab and 0x9a. */
static inline void field_square(planes* square, const planes* root) {
  const uint32_t* a = root->bit;
  *square =
      (planes){{a[0] ^ a[4] ^ a[6], a[4] ^ a[6] ^ a[7], a[1] ^ a[5], a[4] ^ a[5] ^ a[6] ^ a[7],
                a[2] ^ a[4] ^ a[7], a[5] ^ a[6], a[3] ^ a[5], a[6] ^ a[7]}};
}

/* The inverse of x is x^254. */
static void invert(planes* x) {
  planes x2, x12;
  field_square(&x2, x);
  field_multiply(x, x, &x2); /* x^3 */
  field_square(&x12, x);
  field_square(&x12, &x12);
  field_multiply(x, x, &x12); /* x^15 */
  for (int i = 0; i < 4; i++) field_square(x, x);
  field_multiply(x, x, &x12); /* x^252 */
  field_multiply(x, x, &x2);
  WIPE(uint32_t, x2.bit, 8);
  WIPE(uint32_t, x12.bit, 8);
}

/* Exchanges bit j of each byte of word i with bit i of that byte of word j. */
static void transpose(uint32_t words[8]) {
  static const uint32_t lower_fields[3] = {0x55555555, 0x33333333, 0x0f0f0f0f};
  for (int level = 0, width = 1; level < 3; level++, width *= 2) {
    for (int i = 0; i < 8; i = (i + width + 1) & ~width) {
      const uint32_t change = (words[i] >> width ^ words[i + width]) & lower_fields[level];
      words[i] ^= change << width;
      words[i + width] ^= change;
    }
  }
}

static inline uint32_t rotate_bytes_left(uint32_t word, int n) {
  const uint32_t wrapped = 0x01010101u * ((1u << n) - 1);
  return (word << n & ~wrapped) | (word >> (8 - n) & wrapped);
}

static void sub_bytes(uint32_t words[8]) {
  planes x;
  for (int i = 0; i < 8; i++) x.bit[i] = words[i];
  transpose(x.bit);
  invert(&x);
  transpose(x.bit);
  for (int i = 0; i < 8; i++) {
    const uint32_t b = x.bit[i];
    words[i] = b ^ rotate_bytes_left(b, 1) ^ rotate_bytes_left(b, 2) ^ rotate_bytes_left(b, 3) ^
               rotate_bytes_left(b, 4) ^ 0x63636363;
  }
  WIPE(uint32_t, x.bit, 8);
}
