/* Ascon hashing in portable C, on any lane layout. */
#include "api.h"
#include "crypto_hash.h"
#include "sponge.h"

enum { SQUEEZE = FIRST_MODE_STEP };

ALWAYS_INLINE void mode_step(state* s, int step, uint8_t* out, const uint8_t* in, size_t offset) {
  (void)step;
  (void)in;
  lane_store(out + offset, s->x[0]);
}

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  state s; /* p^a(IV || 0*) is a constant. */
  s.x[0] = lane_constant(ASCON_START_0);
  s.x[1] = lane_constant(ASCON_START_1);
  s.x[2] = lane_constant(~(uint64_t)ASCON_START_2);
  s.x[3] = lane_constant(ASCON_START_3);
  s.x[4] = lane_constant(ASCON_START_4);

  absorb(&s, in, (size_t)inlen, ASCON_ROUNDS_B);
  permute(&s, ASCON_ROUNDS_A);
  run_blocks(&s, SQUEEZE, ASCON_ROUNDS_B, out, NULL, CRYPTO_BYTES - 8);
  write_lane(out + CRYPTO_BYTES - 8, s.x[0]);
  wipe_lanes(s.x, 5);
  return 0;
}
