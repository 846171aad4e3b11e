/* Generated from src/ascon/amd64/bmi/round.inc. Do not edit. */
/* The round in 36 operations and one move. Its order is the fastest that a search found by timing,
 * on Zen 3. The S-box's inputs are x0 to x4, and its outputs y0 to y4. */

#include "round_constants.inc"

/* Lane 2 leaves complemented, which the linear layer keeps, and the next `constant` undoes. */
.macro complementing_round constant
    andn    X4, X3, T0                  /* ~x3 & x4 */
    xor     $(\constant), X2
    mov     X3, T1
    xor     X4, T1                      /* x3 ^ x4 */
    andn    X2, X1, T2                  /* ~x1 & x2 */
    xor     X0, X4                      /* x0 ^ x4 */
    andn    X1, X4, T3                  /* ~(x0 ^ x4) & x1 */
    xor     X1, X2                      /* x1 ^ x2 */
    xor     X3, X1
    xor     X2, T0                      /* ~y2 */
    or      T1, X0
    or      X2, X1
    xor     X4, X1                      /* y1 */
    xor     T1, T3                      /* y4 */
    xor     X4, T2
    rorx    $39, X1, T1
    xor     X2, X0                      /* y3 */
    rorx    $61, X1, T4
    xor     T4, T1
    rorx    $(6 - 1), T0, X2
    rorx    $10, X0, T4
    rorx    $7, T3, X3
    xor     T0, X2
    xor     T3, T2                      /* y0 */
    xor     T4, X0
    xor     X3, T3
    rorx    $(41 - 7), X3, X4
    rorx    $(17 - 10), T4, X3
    rorx    $19, T2, T4
    xor     T4, T2
    xor     X0, X3                      /* y3 ^ y3 >>> 10 ^ y3 >>> 17 */
    rorx    $1, X2, X2
    xor     T3, X4                      /* y4 ^ y4 >>> 7 ^ y4 >>> 41 */
    rorx    $(28 - 19), T4, X0
    xor     T1, X1                      /* y1 ^ y1 >>> 61 ^ y1 >>> 39 */
    xor     T0, X2                      /* ~(y2 ^ y2 >>> 1 ^ y2 >>> 6) */
    xor     T2, X0                      /* y0 ^ y0 >>> 19 ^ y0 >>> 28 */
.endm

.macro round number
    complementing_round (ROUND_CONSTANT(\number) ^ .Lcomplement)
    .set .Lcomplement, -1
.endm

.macro rounds count
    .set .Lcomplement, 0
    each_round \count
    not     X2
.endm
