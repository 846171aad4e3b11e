/* Generated from src/ascon/aarch64/in_order/round.inc. Do not edit. */
/* The round in 26 instructions, ordered so that Cortex-A53 and A55 issue them in pairs, by llvm-mca.
 * The S-box takes 15, from x0-x4 to y0-y4, and each lane's linear layer two. */

.macro round_before constant
    eor     T0, X0, X4                  /* x0 ^ x4 */
    eor     T1, X2, X3                  /* x2 ^ x3 */
    eor     T2, X3, X4                  /* x3 ^ x4 */
    bic     T3, X1, T0
    orn     T4, X3, T2
    eor     X1, X1, X2                  /* x1 ^ x2 */
    orr     T1, X1, T1
    eor     T4, T4, X1                  /* y2 */
    orr     X0, T2, X0
    eor     T2, T3, T2                  /* y4 */
    eor     T3, T0, T2
    eor     X0, X0, X1                  /* y3 */
    eor     T0, T1, T0                  /* y1 */
    and     T1, X1, X2                  /* x2 & ~x1 */
    eor     X1, T4, T4, ror #1
    eor     X2, X0, X0, ror #7
    eor     T1, T1, T3                  /* y0 */
    eor     T3, T2, T2, ror #34
    .ifc \constant, xzr
    eor     X3, X0, X2, ror #10
    eor     X2, X1, T4, ror #6
    .else
    eor     T4, X1, T4, ror #6          /* y2 ^ y2 >>> 1 ^ y2 >>> 6 */
    eor     X3, X0, X2, ror #10         /* y3 ^ y3 >>> 10 ^ y3 >>> 17 */
    eor     X2, T4, \constant
    .endif
    eor     T4, T0, T0, ror #42
    eor     X0, T1, T1, ror #19
    eor     X4, T2, T3, ror #7          /* y4 ^ y4 >>> 7 ^ y4 >>> 41 */
    eor     X1, T0, T4, ror #61         /* y1 ^ y1 >>> 61 ^ y1 >>> 39 */
    eor     X0, X0, T1, ror #28         /* y0 ^ y0 >>> 19 ^ y0 >>> 28 */
.endm
