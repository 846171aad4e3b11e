/* Generated from src/ascon/neon/kernel.inc. Do not edit. */
/* What the NEON modes are written on. They use only what ARMv7 and AArch64 spell alike, and the
 * macros of armv7.inc or aarch64.inc for the rest.
 *
 * A lane is a D register, named by its number. A pair is `Q number, first lane, second lane`.
 * State and key are callee-saved, so restoring the caller's values erases them. Lane 2 is always
 * complemented.
 */

#include "api.h"
#include "params.h"
#include "symbols.inc"

#define X1 8
#define X3 9
#define X2 10
#define X4 11
#define X0 13
#define KEY0 14
#define KEY1 15
#define X1_X3 4, X1, X3
#define X2_X4 5, X2, X4

/* d0-d7, d12 and d16 are the permutation's scratch, and between its calls these. */
#define DATA 0
#define DATA_NEXT 1
#define DATA_PAIR 0, DATA, DATA_NEXT
#define TEMP 2
#define KEEP 4

/* d17-d19 are the mode's. d20-d31 hold the round constants, complemented. */
#define CONSTANT_LANES 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31

#if defined(__aarch64__) && !defined(__AARCH64EB__)
#include "aarch64.inc"
#elif defined(__arm__) && !defined(__ARMEB__) && __ARM_ARCH >= 7
#include "armv7.inc"
#else
#error "this implementation needs little-endian ARMv7-A with NEON, or AArch64"
#endif

#include "permutation.inc"
#include "blocks.inc"
#include "bare_permutation.inc"

.macro erase_scratch
    .irp lane, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19
    lane_fill \lane, 0
    .endr
.endm
