/* Generated from src/ascon/c_compact/kernel.c. Do not edit. */
/* The kernel in little portable C. It takes any alignment. */
#include "kernel_interface.h"
#include "sponge.h"

/* From the bytes of the specification to lanes, or back. */
static void copy_flipped(uint32_t* to, const uint32_t* from) {
  if (byte_flip() == 0) {
    for (size_t i = 0; i < STATE_WORDS; i++) ((volatile uint32_t*)to)[i] = from[i];
  } else {
    for (size_t i = 0; i < STATE_BYTES; i++) {
      ((volatile uint8_t*)to)[i ^ byte_flip()] = ((const uint8_t*)from)[i];
    }
  }
}

void crypto_blocks(uint8_t* out, const uint8_t* in, size_t length, uint32_t* stored, int step,
                   unsigned rounds) {
  sponge_state s;
  copy_flipped(s.x, stored);
  s.out = ASCON_DUPLEX && step >= STEP_ENCRYPT ? out : NO_OUTPUT(&s);
  s.decrypting = ASCON_DUPLEX && step == STEP_DECRYPT ? 0xffffffffu : 0;
  for (size_t done = 0; done < length; done += ASCON_RATE) {
    if (step > STEP_PERMUTE) mix(&s, 0, in + done, ASCON_RATE);
    if (step == STEP_SQUEEZE) get_bytes(out + done, &s, ASCON_RATE);
    permute(s.x, rounds);
  }
  copy_flipped(stored, s.x);
  wipe_state(&s);
}
