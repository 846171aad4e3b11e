/* Generated from src/ascon/armv7m/looped/permutation.inc. Do not edit. */
/* The rounds as a loop, on the registers of lanes.inc.
 *
 *   ascon_rounds  applies the last r0 rounds, 1 to 12, and clobbers DATA, r12 and the flags
 *   r12           the next round's constant
 */

#include "round.inc"

#define ROUNDS_ARE_UNROLLED 0

.macro permute rounds
#if ROUNDS_ARE_LINKED
    movs    r0, #\rounds
    bl      ascon_rounds
#else
    adr.w   tmp, .Lconstants_end - 2 * \rounds
    bl      ascon_round
#endif
.endm

/* From another section, which `adr` cannot leave. */
.macro permute_from_afar rounds
#if ROUNDS_ARE_LINKED
    permute \rounds
#else
    far_address tmp, (.Lconstants_end-2*\rounds)
    bl      ascon_round
#endif
.endm

/* Bits 0 to 3 are the constant's even bits, 5 to 8 its odd ones. Bit 4 says a round follows. */
.macro round_constant index
    interleave_round_constant \index
    .hword  .Leven | (((\index < 11) & 1) << 4) | (.Lodd << 5)
.endm

.macro rounds_subroutine
    .balign 4
#if TAKES_ANY_ROUNDS
    .thumb_func
    rounds_entry ascon_rounds
    lsls    r0, r0, #1                  /* apart, so that the loop starts on a word */
    table_address tmp, .Lconstants_end
    sub     tmp, tmp, r0
    .balign 4
#endif
    .thumb_func
ascon_round:
.Lround:
    ldrh    r0, [tmp], #2
    eor     x2b, x2b, r0, lsr #5
    eors    x2a, x2a, r0, lsl #(32 - SKEW)      /* shifts bit 4 into the carry, where it stays */
    substitute_and_diffuse
    bcs     .Lround
    bx      lr
    begin_table ascon_rounds
    .balign 2
    .irp index, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    round_constant \index
    .endr
.Lconstants_end:
    end_table
.endm
