/* Generated from src/ascon/armv7m/unrolled/permutation.inc. Do not edit. */
/* The twelve rounds in a row, on the registers of lanes.inc. Each entry clobbers DATA and the flags.
 *
 *   ascon_rounds_N  applies the last N rounds: 1, 6, 8 or 12
 *   ascon_rounds    does so for N in r0
 */

#include "round.inc"

#define ROUNDS_ARE_UNROLLED 1

.macro with_entry instruction, rounds
    .if \rounds == 1
    \instruction ascon_rounds_1
    .elseif \rounds == 6
    \instruction ascon_rounds_6
    .elseif \rounds == 8
    \instruction ascon_rounds_8
    .else
    \instruction ascon_rounds_12
    .endif
.endm

.macro permute rounds
    with_entry bl, \rounds
.endm

.macro permute_from_afar rounds
    permute \rounds
.endm

.macro rounds_from name, indices:vararg
    .thumb_func
    rounds_entry \name
    .irp index, \indices
    interleave_round_constant \index
    eor     x2a, x2a, #(.Leven << (32 - SKEW))
    eor     x2b, x2b, #.Lodd
    substitute_and_diffuse
    .endr
.endm

.macro rounds_subroutine
    .balign 4
    rounds_from ascon_rounds_12, 0, 1, 2, 3
    rounds_from ascon_rounds_8, 4, 5
    rounds_from ascon_rounds_6, 6, 7, 8, 9, 10
    rounds_from ascon_rounds_1, 11
    bx      lr

#if TAKES_ANY_ROUNDS
    .thumb_func
    rounds_entry ascon_rounds
    .irp rounds, 12, 8, 6
    cmp     r0, #\rounds
    with_entry beq.w, \rounds
    .endr
    b.w     ascon_rounds_1
#endif
.endm
