/* Generated from src/ascon/rv32/permutation/asconp.inc. Do not edit. */
/* The Ascon permutation as one instruction. It needs a core with asconp, and traps on any other.
 *
 * The core runs on beside the rounds until it needs a state register, so pointer updates, the
 * branch and the next loads come after the instruction, where they cost nothing.
 */

#include "encodings.h"

#define PERMUTATION_IS_INLINE 1
#define LANE2_FLIP 0

.macro permute rounds
    .set .Lcode, 0
    .rept (1 << ASCONP_ROUNDS_BITS)
    .if ((ASCONP_ROUND_COUNTS >> (4 * .Lcode)) & 15) == \rounds
    .set .Lfields, (0x3c + 15 * \rounds) << ASCONP_CONSTANT_LSB
    .set .Lfields, .Lfields | (.Lcode << ASCONP_ROUNDS_LSB) | (ASCON_BIG_ENDIAN << ASCONP_SWAPPED_LSB)
    .endif
    .set .Lcode, .Lcode + 1
    .endr
    .set .Limmediate, ((.Lfields >> 20) ^ 0x800) - 0x800
    .insn   i ASCONP_OPCODE, ASCONP_FUNCT3, zero, zero, .Limmediate
.endm

.macro permute_and_return rounds, link
    permute \rounds
    jr      \link
.endm

/* Runs `step` and then the permutation on each of one or more whole blocks, advancing `cursor`
 * and `follower`, and leaves by `done`. */
.macro block_loop step, access, rounds, done, cursor, follower
    .balign 4
.Lnext_block\@:
    for_rate_lanes \step, \access
    permute \rounds
    advance_block \cursor, \follower
    bgeu    limit, \cursor, .Lnext_block\@
    j       \done
.endm

/* There is no code to share. */
.macro permutation
.endm
