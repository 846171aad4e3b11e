/* A kernel, and nothing else: the specification's round, on the bytes of the state. */
#include "kernel_interface.h"
#include "params.h"

#define BYTE_SHIFT(i) (8 * (ASCON_BIG_ENDIAN ? 7 - (i) % 8 : (i) % 8))

static uint64_t rotate(uint64_t x, int n) { return x >> n | x << (64 - n); }

static void run_round(uint64_t* x, unsigned round) {
  static const uint8_t first[5] = {19, 61, 1, 10, 7}, second[5] = {28, 39, 6, 17, 41};
  uint64_t t[5];
  x[2] ^= (15 - round) << 4 | round;
  x[0] ^= x[4], x[4] ^= x[3], x[2] ^= x[1];
  for (int i = 0; i < 5; i++) t[i] = x[i] ^ (~x[i < 4 ? i + 1 : 0] & x[i < 3 ? i + 2 : i - 3]);
  t[1] ^= t[0], t[0] ^= t[4], t[3] ^= t[2], t[2] = ~t[2];
  for (int i = 0; i < 5; i++) x[i] = t[i] ^ rotate(t[i], first[i]) ^ rotate(t[i], second[i]);
}

void crypto_blocks(uint8_t* out, const uint8_t* in, size_t length, uint32_t* state, int step,
                   unsigned rounds) {
  uint8_t* const bytes = (uint8_t*)state;
  for (size_t done = 0; done < length; done += ASCON_RATE) {
    uint64_t x[5] = {0};
    for (size_t i = 0; i < ASCON_RATE && step != STEP_PERMUTE; i++) {
      const uint8_t input = step > 0 ? in[done + i] : 0, sum = bytes[i] ^ input;
      if (step != STEP_ABSORB) out[done + i] = sum;
      bytes[i] = step == STEP_DECRYPT ? input : sum;
    }
    for (int i = 0; i < 40; i++) x[i / 8] |= (uint64_t)bytes[i] << BYTE_SHIFT(i);
    for (unsigned round = 12 - rounds; round < 12; round++) run_round(x, round);
    for (int i = 0; i < 40; i++) bytes[i] = (uint8_t)(x[i / 8] >> BYTE_SHIFT(i));
  }
}
