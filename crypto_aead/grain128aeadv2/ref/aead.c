/* Generated from src/grain/ref/aead.c. Do not edit. */
/* Grain-128AEADv2, as the specification gives it, but 16 clocks at once: no tap is that near the
 * input of its register. Bit i of a string is bit i % 8 of its byte i / 8. */
#include "der.h"
#include "tag_state.h"

typedef struct {
  uint32_t lfsr[4], nfsr[4];
  uint64_t accumulator, shift_register;
} grain;

/* What cell i holds in each of the next 16 clocks. The upper half is of no use. */
static inline uint32_t tap(const uint32_t cells[4], int i) {
  const uint32_t near = cells[i / 32] >> i % 32;
  return i % 32 > 16 ? near | cells[i / 32 + 1] << (32 - i % 32) : near;
}

#define S(i) tap(g->lfsr, i)
#define B(i) tap(g->nfsr, i)

static inline void shift_in(uint32_t cells[4], uint32_t bits) {
  for (int i = 0; i < 3; i++) cells[i] = cells[i] >> 16 | cells[i + 1] << 16;
  cells[3] = cells[3] >> 16 | bits << 16;
}

/* Returns the pre-output of 16 clocks. */
static uint32_t clock_registers(grain* g) {
  const uint32_t h = (B(12) & S(8)) ^ (S(13) & S(20)) ^ (B(95) & S(42)) ^ (S(60) & S(79)) ^
                     (B(12) & B(95) & S(94));
  const uint32_t y = h ^ S(93) ^ B(2) ^ B(15) ^ B(36) ^ B(45) ^ B(64) ^ B(73) ^ B(89);
  const uint32_t linear = S(0) ^ S(7) ^ S(38) ^ S(70) ^ S(81) ^ S(96);
  const uint32_t nonlinear = S(0) ^ B(0) ^ B(26) ^ B(56) ^ B(91) ^ B(96) ^ (B(3) & B(67)) ^
                             (B(11) & B(13)) ^ (B(17) & B(18)) ^ (B(27) & B(59)) ^ (B(40) & B(48)) ^
                             (B(61) & B(65)) ^ (B(68) & B(84)) ^ (B(22) & B(24) & B(25)) ^
                             (B(70) & B(78) & B(82)) ^ (B(88) & B(92) & B(93) & B(95));
  shift_in(g->lfsr, linear);
  shift_in(g->nfsr, nonlinear);
  return y & 0xffff;
}

static uint64_t clock_64_times(grain* g) {
  uint64_t bits = 0;
  for (int i = 0; i < 4; i++) bits = bits >> 16 | (uint64_t)clock_registers(g) << 48;
  return bits;
}

static void initialise(grain* g, const uint8_t* key, const uint8_t* nonce) {
  load_le_words(g->nfsr, key, 4);
  load_le_words(g->lfsr, nonce, 3);
  g->lfsr[3] = 0x7fffffff;
  for (int t = 0; t < 384; t += 16) {
    const uint32_t y = clock_registers(g);
    g->nfsr[3] ^= y << 16;
    g->lfsr[3] ^= y << 16;
    if (t >= 320) {
      const uint8_t* k = key + (t - 320) / 8;
      g->nfsr[3] ^= (uint32_t)k[0] << 16 | (uint32_t)k[1] << 24;
      g->lfsr[3] ^= (uint32_t)k[8] << 16 | (uint32_t)k[9] << 24;
    }
  }
  g->accumulator = clock_64_times(g);
  g->shift_register = clock_64_times(g);
}

/* Even bits of the pre-output encrypt, and odd ones enter the shift register.
 * The plaintext is what is authenticated. */
static uint8_t process_byte(grain* g, int decrypting, uint8_t input) {
  uint32_t y = clock_registers(g), output = input;
  for (int i = 0; i < 8; i++, y >>= 2) {
    output ^= (y & 1) << i;
    const uint64_t plain_bit = (decrypting ? output : input) >> i & 1;
    g->accumulator ^= g->shift_register & (0 - plain_bit);
    g->shift_register = g->shift_register >> 1 | (uint64_t)(y >> 1) << 63;
  }
  return (uint8_t)output;
}

static void authenticate(grain* g, const uint8_t* in, size_t length) {
  for (size_t i = 0; i < length; i++) process_byte(g, 0, in[i]);
}

static void run_mode(state* tag, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  grain g;
  uint8_t der[DER_MAX_BYTES];
  initialise(&g, key, nonce);
  authenticate(&g, der, encode_length(der, ad_length));
  authenticate(&g, ad, ad_length);
  for (size_t i = 0; i < length; i++) out[i] = process_byte(&g, decrypting, in[i]);
  g.accumulator ^= g.shift_register; /* the padding is one bit, and it is 1 */
  tag->w[0] = (uint32_t)g.accumulator;
  tag->w[1] = (uint32_t)(g.accumulator >> 32);
  WIPE(uint8_t, (uint8_t*)&g, sizeof g);
}

#include "aead_api.h"
