/* Generated from src/ascon/neon/permutation.inc. Do not edit. */
/* The Ascon permutation on X0..X4, unrolled once for all round counts. Clobbers the scratch.
 *
 * A round is bound by latency and by its 20 shifts. So both rotations of a lane start from the
 * lane itself, the lanes that leave the S-box first are shifted first, and each round adds the
 * next one's constant while it waits for them. The order is the best that llvm-mca found for
 * Cortex-A57 and A55.
 */

#define SUM12 0
#define SUM34 1
#define SUMS 0, SUM12, SUM34
#define AND12 2
#define AND34 3
#define ANDS 1, AND12, AND34
#define SHARED AND12
#define OR0 4
#define OR1 5
#define OR3 12
#define SUM04 OR1

/* The 15-operation S-box, in 13 instructions on ARMv7. It leaves X2 complemented. */
.macro substitute
    pair_xor SUMS, X1_X3, X2_X4
    lane_xor SUM04, X0, X4
    pair_and_not ANDS, X2_X4, X1_X3     /* x2 & ~x1 and x4 & ~x3 */
    lane_or  OR3, SUM12, X3
    lane_or  OR0, SUM34, X0
    lane_xor SHARED, AND12, SUM04
    lane_xor OR3, OR3, X2
    lane_xor X2, AND34, SUM12           /* ~y2 */
    lane_xor X3, OR0, SUM12             /* y3 = (sum34 | x0) ^ sum12 */
    lane_or  OR1, SHARED, X1
    lane_xor X1, OR3, SHARED            /* y1 = (sum12 | x3) ^ x2 ^ shared */
    lane_xor X0, OR1, SUM34             /* y0 = (shared | x1) ^ sum34 */
    lane_xor X4, X0, SHARED             /* y4 */
.endm

#define NEAR_1_3 0, 0, 1
#define FAR_1_3 1, 2, 3
#define NEAR_2_4 2, 4, 5
#define FAR_2_4 3, 6, 7
#define NEAR_0 16
#define FAR_0 12

.macro start_rotations lane, near, far, near_amount, far_amount
    lane_shift_right \near, \lane, \near_amount
    lane_shift_right \far, \lane, \far_amount
.endm

.macro finish_rotations lane, near, far, near_amount, far_amount
    lane_insert_left \near, \lane, (64-\near_amount)
    lane_insert_left \far, \lane, (64-\far_amount)
.endm

/* For each lane: where its two rotations go, and their amounts. */
#define ROTATIONS_0 X0, NEAR_0, FAR_0, 19, 28
#define ROTATIONS_1 X1, 0, 2, 39, 61
#define ROTATIONS_2 X2, 4, 6, 1, 6
#define ROTATIONS_3 X3, 1, 3, 10, 17
#define ROTATIONS_4 X4, 5, 7, 7, 41

.macro diffuse next_constant
    start_rotations ROTATIONS_2
    start_rotations ROTATIONS_3
    start_rotations ROTATIONS_1
    start_rotations ROTATIONS_0
    start_rotations ROTATIONS_4
    finish_rotations ROTATIONS_3
    finish_rotations ROTATIONS_1
    finish_rotations ROTATIONS_2
    finish_rotations ROTATIONS_4
    finish_rotations ROTATIONS_0
    .ifnb \next_constant
    lane_xor X2, X2, \next_constant     /* also undoes the complement */
    .endif
    pair_xor X1_X3, X1_X3, NEAR_1_3
    lane_xor X0, X0, NEAR_0
    pair_xor X2_X4, X2_X4, NEAR_2_4
    pair_xor X1_X3, X1_X3, FAR_1_3
    lane_xor X0, X0, FAR_0
    pair_xor X2_X4, X2_X4, FAR_2_4
.endm

.macro round remaining, next_constant
rounds_\remaining:
    substitute
    diffuse \next_constant
.endm

/* rounds_N runs the last N rounds, once the first of their constants has been added. */
.macro permutation
    .balign 16
    round   12, 21
    round   11, 22
    round   10, 23
    round   9, 24
    round   8, 25
    round   7, 26
    round   6, 27
    round   5, 28
    round   4, 29
    round   3, 30
    round   2, 31
    round   1
    return
.endm

.macro permute rounds
    .irp constant, CONSTANT_LANES
    .if \constant == 32 - \rounds
    lane_xor X2, X2, \constant
    .endif
    .endr
    bl      rounds_\rounds
.endm

/* The complemented constants go up by 15 a round. */
.macro count_up first, second, rest:vararg
    lane_add \second, \first, TEMP
    .ifnb \rest
    count_up \second, \rest
    .endif
.endm

.macro prepare_constants
    lane_set 20, (~0xf0)
    lane_set TEMP, 15
    count_up CONSTANT_LANES
.endm
