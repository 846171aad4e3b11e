/* Generated from src/ascon/rv32_compact/kernel.inc. Do not edit. */
/* What the compact modes are written on: the state in registers, and one round of code.
 *
 * looped.inc names the state and the scratch, and s2 is `last_constant`. The mode has t0, t5, t6
 * and s3 onwards. First it defines LOCAL_BYTES, MODE_REGISTERS (how many it takes from s3 on) and
 * LANE_REGISTER (the next one, which lanes.inc may take).
 */

#include "target.inc"
#include "params.h"
#include "looped.inc"
#include "lanes.inc"
#include "round.inc"

#ifndef LANE_REGISTERS
#define LANE_REGISTERS 0
#endif
#undef SAVED_REGISTERS /* interleave.inc counts those of the unrolled modes */
#define SAVED_REGISTERS (4 + MODE_REGISTERS + LANE_REGISTERS)

/* What is left of the state once s0 and s1 are restored and a0 holds the result. */
#define CLEARED_ON_RETURN x0b, X1, X2, x3b, x4b, tmp0, tmp1, tmp2

#include "frame.inc"
#include "words.inc"
#include "lane_ops.inc"

#define last_constant s2

/* The words of a lane in byte form, in the order of their addresses. */
#if ASCON_BIG_ENDIAN
#define FIRST(a, b) b
#define SECOND(a, b) a
#else
#define FIRST(a, b) a
#define SECOND(a, b) b
#endif
#define IN_MEMORY(a, b) FIRST(a, b), SECOND(a, b)

/* Once in each call, before the first permutation. */
.macro prepare_rounds
    li      last_constant, FIRST_CONSTANT(0)
.endm

/* Runs the rounds that `constant` says. Clobbers the scratch. */
.macro looped_rounds
    .balign 4                           /* a jump to a misaligned instruction costs a cycle */
    begin_part permutation
    rounds_entry permute_from
.Lround:
    round
    bne     constant, last_constant, .Lround
    ret
    end_part
.endm

.macro permutation
    place_rounds looped_rounds
.endm

.macro run_rounds
#if ROUNDS_ARE_LINKED
    call    permute_from                /* the linker shortens it if it can */
#else
    link    permute_from
#endif
.endm

.macro permute rounds
    li      constant, FIRST_CONSTANT(\rounds)
    run_rounds
.endm

#include "bare_permutation.inc"
