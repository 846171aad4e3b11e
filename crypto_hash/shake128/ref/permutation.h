/* Generated from src/keccak/ref/permutation.h. Do not edit. */
/* Keccak-f[1600], as section 3 of FIPS 202 gives it. Lane (x, y) is at 5y + x. */
#include <stddef.h>
#include <stdint.h>

#include "secrets.h"

enum { ROUNDS = 24, LANES = 25, STATE_BYTES = 8 * LANES };

static inline uint64_t rotate_left(uint64_t x, int n) { return x << n | x >> (-n & 63); }

/* theta */
static inline void diffuse_columns(uint64_t a[LANES]) {
  uint64_t c[5];
  for (int x = 0; x < 5; x++) c[x] = a[x] ^ a[5 + x] ^ a[10 + x] ^ a[15 + x] ^ a[20 + x];
  for (int x = 0; x < 5; x++) {
    const uint64_t d = c[x == 0 ? 4 : x - 1] ^ rotate_left(c[x == 4 ? 0 : x + 1], 1);
    a[x] ^= d, a[5 + x] ^= d, a[10 + x] ^= d, a[15 + x] ^= d, a[20 + x] ^= d;
  }
}

/* Rho rotates each lane, and pi moves (x, y) to (y, 2x + 3y). */
#define MOVE(x, y, offset) b[5 * ((2 * x + 3 * y) % 5) + y] = rotate_left(a[5 * y + x], offset)

static inline void diffuse_lanes(uint64_t b[LANES], const uint64_t a[LANES]) {
  MOVE(0, 0, 0), MOVE(1, 0, 1), MOVE(2, 0, 62), MOVE(3, 0, 28), MOVE(4, 0, 27);
  MOVE(0, 1, 36), MOVE(1, 1, 44), MOVE(2, 1, 6), MOVE(3, 1, 55), MOVE(4, 1, 20);
  MOVE(0, 2, 3), MOVE(1, 2, 10), MOVE(2, 2, 43), MOVE(3, 2, 25), MOVE(4, 2, 39);
  MOVE(0, 3, 41), MOVE(1, 3, 45), MOVE(2, 3, 15), MOVE(3, 3, 21), MOVE(4, 3, 8);
  MOVE(0, 4, 18), MOVE(1, 4, 2), MOVE(2, 4, 61), MOVE(3, 4, 56), MOVE(4, 4, 14);
}

/* chi */
static inline void substitute(uint64_t a[LANES], const uint64_t b[LANES]) {
  for (int row = 0; row < LANES; row += 5) {
    const uint64_t b0 = b[row], b1 = b[row + 1], b2 = b[row + 2], b3 = b[row + 3], b4 = b[row + 4];
    a[row] = b0 ^ (~b1 & b2);
    a[row + 1] = b1 ^ (~b2 & b3);
    a[row + 2] = b2 ^ (~b3 & b4);
    a[row + 3] = b3 ^ (~b4 & b0);
    a[row + 4] = b4 ^ (~b0 & b1);
  }
}

/* iota */
static inline void add_constant(uint64_t a[LANES], int round) {
  static const uint64_t constants[ROUNDS] = {
      0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000,
      0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009,
      0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a,
      0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003,
      0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a,
      0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008};
  a[0] ^= constants[round];
}

static void permute(uint64_t a[LANES]) {
  uint64_t b[LANES];
  for (int round = 0; round < ROUNDS; round++) {
    diffuse_columns(a);
    diffuse_lanes(b, a);
    substitute(a, b);
    add_constant(a, round);
  }
  WIPE(uint64_t, b, LANES);
}
