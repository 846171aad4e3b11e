/* Generated from src/ascon/rv32/permutation/unrolled.inc. Do not edit. */
/* The Ascon permutation on X0..X4, unrolled once for all round counts. Clobbers the scratch.
 *
 * Every step returns its lanes to their own registers, so each round is a possible entry point.
 */

#include "round.inc"
#include "rounds_place.inc"

#define PERMUTATION_IS_INLINE 0

/* x ^= (x >>> near) ^ (x >>> far), as x ^= (x ^ (x >>> (far - near))) >>> near.
 * Three copies of a complement are a complement, so lane 2 stays as the S-box left it. */
.macro diffuse a, b, near, far
    begin_part linear
    xor_rotated DATA, \a, \b, \a, \b, (\far-\near)
    xor_rotated \a, \b, \a, \b, DATA, \near
    end_part
.endm

.macro round index
    .set .Lconstant, ((15 - \index) << 4) | \index
    add_constant_and_substitute .Lconstant
    diffuse X0, 19, 28
    diffuse X1, 39, 61
    diffuse X2, 1, 6
    diffuse X3, 10, 17
    diffuse X4, 7, 41
.endm

/* Emits the rounds, with a label permute_N before the last N of them where N is in use. */
.macro unrolled_rounds
    begin_part permutation
    .irp remaining, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1
    .if ASCON_USES_ROUNDS(\remaining)
    .balign 4                       /* a jump to a misaligned instruction costs a cycle more */
    rounds_entry permute_\remaining
    .endif
    round   (12-\remaining)
    .endr
    jr      resume
    end_part
.endm

.macro permutation
    place_rounds unrolled_rounds
.endm

.macro permute rounds
    jal     resume, permute_\rounds
.endm

/* The same as a tail call: the permutation returns to whatever `resume` holds. */
.macro jump_to_permutation rounds
    j       permute_\rounds
.endm

.macro permute_and_return rounds, link
    mv      resume, \link
    jump_to_permutation \rounds
.endm

/* Runs `step` and then the permutation on each whole block, advancing `cursor` and `follower`,
 * and leaves by `done`. The permutation returns to the top of the loop, which saves a jump. */
.macro block_loop step, access, rounds, done, cursor, follower
    lla     resume, .Lnext_block\@
    .balign 4
.Lnext_block\@:
    bltu    limit, \cursor, \done
    for_rate_lanes \step, \access
    advance_block \cursor, \follower
    jump_to_permutation \rounds
.endm
