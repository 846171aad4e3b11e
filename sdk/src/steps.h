/* What a kernel's `crypto_blocks` does to the rate before each permutation. */
#ifndef LWC_ASCON_STEPS_H
#define LWC_ASCON_STEPS_H

#define STEP_ROUNDS_A (-1) /* nothing; the only step that takes the longer permutation */
#define STEP_ROUNDS_B 0    /* nothing */
#define STEP_ABSORB 1
#define STEP_ENCRYPT 2
#define STEP_SQUEEZE 2 /* for a hash */
#define STEP_DECRYPT 3

#endif
