/* Generated from src/ascon/amd64/avx512/round.inc. Do not edit. */
/* The round in 25 operations, four deep: ten of three inputs for the S-box, and then two rotations
 * and a sum for each lane. */

#include "round_constants.inc"

/* Truth tables are written in these: the destination, and the two sources. */
#define D 0xf0
#define S 0xcc
#define R 0xaa

.macro logic table, d, s, r
    vpternlogq $((\table) & 0xff), \r, \s, \d
.endm

.macro sum d, s, r
    logic   (D ^ S ^ R), \d, \s, \r
.endm

/* lane = y ^ (y >>> a) ^ (y >>> b). `lane` is not `y`. */
.macro diffuse lane, y, a, b, spare
    vprorq  $(\a), \y, \lane
    vprorq  $(\b), \y, \spare
    sum     \lane, \y, \spare
.endm

#define ROTATED(x, n) (((x) >> (n) & ((1 << (64 - (n))) - 1)) | (x) << (64 - (n)))

/* Sets .Learly to what lane 2's linear layer turns into `value`. The layer's 64th power is the
 * identity, so its inverse is the product of its 1st, 2nd, 4th, 8th, 16th and 32nd powers. */
.macro undo_linear_layer value
    .set .Learly, \value
    .irp power, 1, 2, 4, 8, 16
    .set .Lfar, (6 * \power) & 63
    .set .Learly, .Learly ^ ROTATED(.Learly, \power) ^ ROTATED(.Learly, .Lfar)
    .endr
    .set .Learly, ROTATED(.Learly, 32)  /* the rotation by 6 * 32 cancels the term that has none */
.endm

/* Lane 2 comes with this round's constant in it. The next one enters by a spare input of the S-box,
 * and so costs only a load. */
.macro round number
    .if \number == LAST_ROUND
    .set .Learly, 0
    .else
    undo_linear_layer ROUND_CONSTANT(\number + 1)
    .endif
    lane_constant T2, .Learly
    copy    T4, X4
    logic   (S & ~(D ^ R)), T4, X1, X0          /* x1 & ~(x4 ^ x0) */
    copy    T1, X3
    logic   ((D ^ S) | (S ^ R)), T1, X2, X1     /* (x3 ^ x2) | (x2 ^ x1) */
    copy    T0, X0
    logic   (D ^ (S & ~R)), T0, X2, X1          /* x0 ^ (x2 & ~x1) */
    copy    T3, X3
    logic   (S | (D ^ R)), T3, X0, X4           /* x0 | (x3 ^ x4) */
    logic   (D ^ (S | ~R)), T2, X3, X4          /* constant ^ (x3 | ~x4) */

    sum     T1, X0, X4                          /* the S-box's outputs are T0-T4 */
    sum     T0, T4, X3
    sum     T4, X3, X4
    sum     T3, X1, X2
    sum     T2, X1, X2

    diffuse X1, T1, 61, 39, X2
    diffuse X0, T0, 19, 28, T1
    diffuse X4, T4, 7, 41, T0
    diffuse X3, T3, 10, 17, T4
    diffuse X2, T2, 1, 6, T3
.endm

.macro rounds count
    lane_constant T0, ROUND_CONSTANT(LAST_ROUND + 1 - \count)
    mix     X2, T0
    each_round \count
.endm
