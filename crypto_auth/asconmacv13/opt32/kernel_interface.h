/* Generated from src/ascon/kernel_interface.h. Do not edit. */
/* What a back end supplies: the permutation, and a loop over whole blocks. Every mode and every
 * stream can be written on it. Both C and assembly include this.
 *
 * params.h gives ASCON_RATE and ASCON_BIG_ENDIAN. A kernel offers the round counts of
 * ASCON_USES_ROUNDS, and the last two steps if ASCON_DUPLEX is 1. At the MAC's rate of 32, which is
 * little-endian, it only permutes and absorbs. */
#ifndef KERNEL_INTERFACE_H
#define KERNEL_INTERFACE_H

/* What happens to the rate before each permutation. Only the positive steps take input. */
#define STEP_SQUEEZE (-1) /* out = rate */
#define STEP_PERMUTE 0    /* nothing */
#define STEP_ABSORB 1     /* rate ^= in */
#define STEP_ENCRYPT 2    /* rate ^= in, and out = rate */
#define STEP_DECRYPT 3    /* out = rate ^ in, and rate = in */

#ifndef crypto_blocks
#ifdef CRYPTO_NAMESPACE
#define crypto_blocks CRYPTO_NAMESPACE(blocks)
#endif
#endif

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#define STATE_WORDS 10

/* Runs `step` and then `rounds` rounds on each block of `length` bytes: one or more whole blocks.
 * `state` holds the 40 bytes of the specification. A pointer that the step uses is a multiple of
 * the back end's alignment, and may be 0. The others are ignored. */
void crypto_blocks(uint8_t* out, const uint8_t* in, size_t length, uint32_t* state, int step,
                   unsigned rounds);
#endif

#endif
