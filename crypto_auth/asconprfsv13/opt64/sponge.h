/* Generated from src/ascon/c/sponge.h. Do not edit. */
/* The block loop, which holds the only copy of the rounds, and the steps that all modes share. */
#ifndef SPONGE_H
#define SPONGE_H

#include "permutation.h"
#include "rounds_place.h"
#include "secrets.h"

/* Unoptimized, an initializer would become a call to memset. */
ALWAYS_INLINE void clear_lane_bytes(uint8_t* bytes) {
  bytes[0] = bytes[1] = bytes[2] = bytes[3] = bytes[4] = bytes[5] = bytes[6] = bytes[7] = 0;
}

#define PAD_BYTE (ASCON_BIG_ENDIAN ? 0x80 : 0x01)
#define PAD_LANE (ASCON_BIG_ENDIAN ? UINT64_C(1) << 63 : 1)
#define LAST_BIT (ASCON_BIG_ENDIAN ? 1 : UINT64_C(1) << 63)

/* What happens to the rate before each permutation. A mode adds its own steps after these. */
enum { PERMUTE_ONLY, ABSORB, FIRST_MODE_STEP };

/* Defined by the mode: its own steps, on the block that starts `offset` bytes in. */
ALWAYS_INLINE void mode_step(state* s, int step, uint8_t* out, const uint8_t* in, size_t offset);

ALWAYS_INLINE void absorb_block(state* s, const uint8_t* in) {
  s->x[0] = lane_xor(s->x[0], lane_load(in));
  if (ASCON_RATE == 16) s->x[1] = lane_xor(s->x[1], lane_load(in + 8));
}

/* Lane by lane, since a struct assignment may become a call to memcpy through the stack. */
ALWAYS_INLINE void copy_state(state* to, const state* from) {
  to->x[0] = from->x[0];
  to->x[1] = from->x[1];
  to->x[2] = from->x[2];
  to->x[3] = from->x[3];
  to->x[4] = from->x[4];
}

#if ROUNDS_ARE_LINKED /* kernel.c has them, for a stored state */
void linked_rounds(state* stored, int rounds);
#define BLOCK_ROUNDS linked_rounds
#else
#define BLOCK_ROUNDS run_rounds
#endif

ALWAYS_INLINE void loop_over_blocks(state* s, int step, int rounds, uint8_t* out, const uint8_t* in,
                                    size_t length) {
  size_t offset = 0;
  do {
    if (step >= FIRST_MODE_STEP) {
      mode_step(s, step, out, in, offset);
    } else if (step == ABSORB) {
      absorb_block(s, in + offset);
    }
    BLOCK_ROUNDS(s, rounds);
    offset += ASCON_RATE;
  } while (offset < length);
}

/* Runs `step`, then the permutation, on `length` bytes: one or more whole blocks. */
SUBROUTINE void run_blocks(state* stored, int step, int rounds, uint8_t* out, const uint8_t* in,
                           size_t length) {
#if ROUNDS_ARE_LINKED
  loop_over_blocks(stored, step, rounds, out, in, length);
#else
  state in_registers;
  copy_state(&in_registers, stored);
  loop_over_blocks(&in_registers, step, rounds, out, in, length);
  copy_state(stored, &in_registers);
#endif
}

ALWAYS_INLINE void permute(state* s, int rounds) {
  run_blocks(s, PERMUTE_ONLY, rounds, NULL, NULL, ASCON_RATE);
}

/* Conversions outside the block loop share one copy. */
SUBROUTINE lane read_lane(const uint8_t* in) { return lane_load(in); }
SUBROUTINE void write_lane(uint8_t* out, lane x) { lane_store(out, x); }

ALWAYS_INLINE void xor_into(lane* x, lane y) { *x = lane_xor(*x, y); }

ALWAYS_INLINE size_t whole_block_bytes(size_t length) { return length - length % ASCON_RATE; }

/* Absorbs and pads the input. The caller permutes after the last block. */
SUBROUTINE void absorb(state* s, const uint8_t* in, size_t length, int rounds) {
  size_t done = whole_block_bytes(length);
  lane* x = s->x;
  if (done > 0) run_blocks(s, ABSORB, rounds, NULL, in, done);
  if (ASCON_RATE == 16 && length - done >= 8) {
    xor_into(x++, read_lane(in + done));
    done += 8;
  }
  if (done == length) {
    xor_into(x, lane_constant(PAD_LANE));
    return;
  }
  uint8_t last[8];
  clear_lane_bytes(last);
  volatile uint8_t* next = last; /* volatile, or the loop becomes a call to memcpy */
  while (done < length) *next++ = in[done++];
  *next = PAD_BYTE;
  xor_into(x, read_lane(last));
  WIPE(uint8_t, last, sizeof last);
}

static inline void wipe_lanes(lane* lanes, size_t count) {
  for (volatile lane* x = lanes; count > 0; count--, x++) {
    for (int i = 0; i < LANE_WORDS; i++) x->w[i] = 0;
  }
}

/* The whole state, from and to the bytes of the specification. */
#define STATE_BYTES 40

ALWAYS_INLINE void read_state(state* s, const uint8_t* bytes) {
  for (int i = 0; i < 5; i++) s->x[i] = read_lane(bytes + 8 * i);
  xor_into(&s->x[2], lane_constant(UINT64_MAX));
}

ALWAYS_INLINE void write_and_wipe_state(uint8_t* bytes, state* s) {
  xor_into(&s->x[2], lane_constant(UINT64_MAX));
  for (int i = 0; i < 5; i++) write_lane(bytes + 8 * i, s->x[i]);
  wipe_lanes(s->x, 5);
}

#endif
