/* Generated from src/ascon/amd64/avx512/round.inc. Do not edit. */
/* The round in 25 operations, four deep: ten of three inputs for the S-box, and then two rotations
 * and a sum for each lane. Its order is the fastest that a search found by timing, on Zen 4.
 * The S-box's inputs are x0 to x4, and its outputs y0 to y4, in T0-T4. */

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

.macro rotate lane, from, bits
    vprorq  $(\bits), \from, \lane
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
    copy    T4, X1
    logic   (D & ~(S ^ R)), T4, X4, X0          /* x1 & ~(x4 ^ x0) */
    copy    T0, X2
    logic   (S ^ (D & ~R)), T0, X0, X1          /* x0 ^ (x2 & ~x1) */
    lane_constant T2, .Learly
    sum     T0, T4, X3                          /* y0 */
    copy    T1, X2
    logic   ((S ^ D) | (D ^ R)), T1, X3, X1     /* (x3 ^ x2) | (x2 ^ x1) */
    sum     T1, X0, X4                          /* y1 */
    logic   (D ^ (S | ~R)), T2, X3, X4          /* constant ^ (x3 | ~x4) */
    copy    T3, X3
    logic   (S | (D ^ R)), T3, X0, X4           /* x0 | (x3 ^ x4) */
    rotate  X0, T0, 19
    sum     T3, X1, X2                          /* y3 */
    sum     T4, X3, X4                          /* y4 */
    rotate  X3, T0, 28
    sum     X0, X3, T0                          /* y0 ^ y0 >>> 19 ^ y0 >>> 28 */
    sum     T2, X1, X2                          /* y2 */
    rotate  T0, T4, 7
    rotate  X1, T3, 10
    rotate  X3, T3, 17
    rotate  X4, T4, 41
    sum     X3, T3, X1                          /* y3 ^ y3 >>> 10 ^ y3 >>> 17 */
    sum     X4, T0, T4                          /* y4 ^ y4 >>> 7 ^ y4 >>> 41 */
    rotate  T4, T1, 61
    rotate  X1, T1, 39
    rotate  T0, T2, 1
    rotate  X2, T2, 6
    sum     X1, T1, T4                          /* y1 ^ y1 >>> 61 ^ y1 >>> 39 */
    sum     X2, T0, T2                          /* y2 ^ y2 >>> 1 ^ y2 >>> 6 */
.endm

.macro rounds count
    lane_constant T0, ROUND_CONSTANT(LAST_ROUND + 1 - \count)
    mix     X2, T0
    each_round \count
.endm
