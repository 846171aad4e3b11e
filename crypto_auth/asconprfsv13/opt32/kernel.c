/* Generated from src/ascon/c/kernel.c. Do not edit. */
/* The kernel in unrolled portable C, on any lane layout. It takes any alignment. */
#define OFFERS_ONE_ROUND ASCON_USES_ROUNDS(1)
#include "duplex.h"
#include "kernel_interface.h"

enum { SQUEEZE = STEP_AFTER_DUPLEX, ABSORB_FOUR_LANES };

ALWAYS_INLINE void mode_step(state* s, int step, uint8_t* out, const uint8_t* in, size_t offset) {
  if (ASCON_RATE == 32) {
    s->x[0] = lane_xor(s->x[0], lane_load(in + offset));
    s->x[1] = lane_xor(s->x[1], lane_load(in + offset + 8));
    s->x[2] = lane_xor(s->x[2], lane_load(in + offset + 16));
    s->x[3] = lane_xor(s->x[3], lane_load(in + offset + 24));
  } else if (ASCON_DUPLEX && step != SQUEEZE) {
    duplex_block(s, step, out + offset, in + offset);
  } else {
    lane_store(out + offset, s->x[0]);
    if (ASCON_RATE == 16) lane_store(out + offset + 8, s->x[1]);
  }
}

#if ROUNDS_ARE_LINKED && ROUNDS_ARE_HERE
NO_INLINING void linked_rounds(state* stored, int rounds) {
  state in_registers;
  copy_state(&in_registers, stored);
  run_rounds(&in_registers, rounds);
  copy_state(stored, &in_registers);
}
#endif

/* But for squeezing, the loop numbers its steps as the interface does. */
void crypto_blocks(uint8_t* out, const uint8_t* in, size_t length, uint32_t* stored, int step,
                   unsigned rounds) {
  state s;
  read_state(&s, (const uint8_t*)stored);
  if (ASCON_RATE == 32) step = step == STEP_ABSORB ? ABSORB_FOUR_LANES : STEP_PERMUTE;
  run_blocks(&s, step == STEP_SQUEEZE ? SQUEEZE : step, (int)rounds, out, in, length);
  write_and_wipe_state((uint8_t*)stored, &s);
}
