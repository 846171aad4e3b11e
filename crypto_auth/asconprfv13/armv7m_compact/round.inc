/* Generated from src/ascon/armv7m/round.inc. Do not edit. */
/* A round, once its constant is in X2. lanes.inc gives the registers; it clobbers DATA. */

/* The S-box on one word of each lane, in 15 operations, of which 13 overwrite an operand.
 * It leaves y0 in x2, y1 in x3, y2 in `y2`, y3 in x0 and y4 in x1, and x4 is then free. */
.macro substitute x0, x1, x2, x3, x4, y2, sum04
    eor     \sum04, \x0, \x4
    orn     \y2, \x3, \x4
    eors    \x2, \x2, \x1               /* sum12 */
    eors    \x4, \x4, \x3               /* sum34 */
    eors    \y2, \y2, \x2               /* y2 = (x3 | ~x4) ^ sum12 */
    orrs    \x0, \x0, \x4
    eors    \x0, \x0, \x2               /* y3 = (x0 | sum34) ^ sum12 */
    eors    \x3, \x3, \x1
    orrs    \x3, \x3, \x2
    eors    \x3, \x3, \sum04            /* y1 = ((x3 ^ x1) | sum12) ^ sum04 */
    eors    \x2, \x2, \sum04
    orrs    \x2, \x2, \x1
    eors    \x2, \x2, \x4               /* y0 = ((sum12 ^ sum04) | x1) ^ sum34 */
    bics    \x1, \x1, \sum04
    eors    \x1, \x1, \x4               /* y4 = (x1 & ~sum04) ^ sum34 */
.endm

/* dst = base ^ (src >>> amount), for any amount. It keeps the carry. */
.macro xor_rotated_word dst, base, src, amount
    .if (\amount) & 31
    eor     \dst, \base, \src, ror #((\amount) & 31)
    .else
    eors    \dst, \base, \src
    .endif
.endm

/* The same on lanes. An odd amount exchanges the even and the odd bits. */
.macro xor_rotated dst_a, dst_b, base_a, base_b, src_a, src_b, amount
    .set .Lhalf, ((\amount) & 63) / 2
    .if (\amount) & 1
    xor_rotated_word \dst_a, \base_a, \src_b, (.Lhalf+SKEW)
    xor_rotated_word \dst_b, \base_b, \src_a, (.Lhalf+1-SKEW)
    .else
    xor_rotated_word \dst_a, \base_a, \src_a, .Lhalf
    xor_rotated_word \dst_b, \base_b, \src_b, .Lhalf
    .endif
.endm

/* x = y ^ ((y ^ (y >>> (far - near))) >>> near). An inner word waits in its destination. */
.macro diffuse xa, xb, ya, yb, near, far
    .if \near & 1
    xor_rotated \xb, \xa, \ya, \yb, \ya, \yb, (\far-\near)
    xor_rotated \xa, \xb, \ya, \yb, \xb, \xa, \near
    .else
    xor_rotated \xa, \xb, \ya, \yb, \ya, \yb, (\far-\near)
    xor_rotated \xa, \xb, \ya, \yb, \xa, \xb, \near
    .endif
.endm

.macro substitute_and_diffuse
    substitute x0a, x1a, x2a, x3a, x4a, data_a, data_b
    substitute x0b, x1b, x2b, x3b, x4b, data_b, x4a
    diffuse X4, X1, 7, 41
    diffuse X1, X3, 39, 61
    diffuse X3, X0, 10, 17
    diffuse X0, X2, 19, 28
    diffuse X2, DATA, 1, 6
.endm
