/* Generated from src/ascon/rv32_masked/masked_permutation.inc. Do not edit. */
/* The Ascon permutation on two shares, as a loop of two rounds. The shares must be uniform, and
 * are so again after each round. It keeps only the state and sp, and leaves no share in the scratch.
 */

#include "shared_sbox.inc"

/* Constants are held complemented, which undoes the complement of lane 2. */
#define CONSTANT_STEP 15
#define CONSTANT_BEFORE(rounds) (~(0x3c + CONSTANT_STEP * (rounds)))

/* dst = base ^ (high:low >> amount), on words. Clobbers `right` and `left`. */
.macro xor_shifted dst, base, low, high, amount, right, left
    srli    \right, \low, \amount
    slli    \left, \high, 32 - (\amount)
    xor     \right, \right, \left
    xor     \dst, \base, \right
.endm

/* The same for a rotation of the lane `src`, which is not dst. */
.macro xor_turned dst_a, dst_b, base_a, base_b, src_a, src_b, amount, right, left_a, left_b
    .if (\amount) < 32
    xor_shifted \dst_a, \base_a, \src_a, \src_b, \amount, \right, \left_a
    xor_shifted \dst_b, \base_b, \src_b, \src_a, \amount, \right, \left_b
    .else
    xor_turned \dst_a, \dst_b, \base_a, \base_b, \src_b, \src_a, (\amount-32), \right, \left_a, \left_b
    .endif
.endm

/* x ^= (x ^ (x >>> (far - near))) >>> near, on one share of a lane.
 * It writes to all the scratch, so that nothing older is left to meet a later value. */
.macro diffuse_share a, b, near, far
    xor_turned tmp0, tmp1, \a, \b, \a, \b, (\far-\near), tmp2, tmp3, tmp4
    xor_turned \a, \b, \a, \b, tmp0, tmp1, \near, tmp2, tmp5, tmp6
.endm

/* The S-box was scheduled to come before X0 and after M2. */
.macro masked_round
    xor     m2a, m2a, round_constant
    not     m2b, m2b
    substitute_shares x0a, x1a, x2a, x3a, x4a, m0a, m1a, m2a, m3a, m4a
    substitute_shares x0b, x1b, x2b, x3b, x4b, m0b, m1b, m2b, m3b, m4b
    mark    substituted
    begin_part linear
    diffuse_share X0, 19, 28
    diffuse_share X1, 39, 61
    diffuse_share X2, 1, 6
    diffuse_share X3, 10, 17
    diffuse_share X4, 7, 41
    diffuse_share M3, 10, 17
    diffuse_share M0, 19, 28
    diffuse_share M4, 7, 41
    diffuse_share M1, 39, 61
    diffuse_share M2, 1, 6
    end_part
    mark    diffused
    addi    round_constant, round_constant, CONSTANT_STEP
.endm

.macro masked_permutation
    begin_part permutation
permute_shares:
    sw      ra, RESUME(sp)
    .balign 4                       /* a jump to a misaligned instruction costs a cycle more */
masked_rounds:
    masked_round
    masked_round
    li      tmp0, CONSTANT_BEFORE(0)
    bne     round_constant, tmp0, masked_rounds
    lw      ra, RESUME(sp)
    clear   tmp1, tmp2, tmp3, tmp4, tmp5
    ret
    end_part
.endm

/* `rounds` is even. */
.macro permute_masked rounds
    li      round_constant, CONSTANT_BEFORE(\rounds)
    jal     permute_shares
.endm
