/* Generated from src/ascon/aarch64/wide/round.inc. Do not edit. */
/* The round in 27 instructions, five deep, for cores that run out of order. It was ordered by
 * llvm-mca for Cortex-A72 and Neoverse V2. The S-box goes from x0-x4 to y0-y4. */

.macro round_before constant
    eor     T0, X3, X4                  /* x3 ^ x4 */
    eor     T1, X0, X3                  /* x0 ^ x3 */
    eor     T2, X1, X2                  /* x1 ^ x2 */
    eor     T3, X0, X4                  /* x0 ^ x4 */
    bic     T4, X1, T3
    eor     X4, T4, T0                  /* y4 */
    bic     X1, X2, X1
    orr     X0, T0, X0
    eor     X0, X0, T2                  /* y3 */
    eor     T1, X1, T1
    eor     X1, X4, X4, ror #34
    eor     X2, X2, X3
    orr     X2, T2, X2
    eor     X4, X4, X1, ror #7          /* y4 ^ y4 >>> 7 ^ y4 >>> 41 */
    orn     T0, X3, T0
    eor     X1, X0, X0, ror #7
    eor     X3, X0, X1, ror #10         /* y3 ^ y3 >>> 10 ^ y3 >>> 17 */
    eor     T1, T4, T1                  /* y0 */
    eor     T4, T1, T1, ror #19
    eor     X0, T4, T1, ror #28         /* y0 ^ y0 >>> 19 ^ y0 >>> 28 */
    eor     T0, T0, T2                  /* y2 */
    eor     T1, T0, \constant
    eor     T2, X2, T3                  /* y1 */
    eor     T3, T2, T2, ror #61
    eor     X1, T3, T2, ror #39         /* y1 ^ y1 >>> 61 ^ y1 >>> 39 */
    eor     T0, T0, T0, ror #5
    eor     X2, T1, T0, ror #1          /* y2 ^ y2 >>> 1 ^ y2 >>> 6 ^ constant */
.endm
