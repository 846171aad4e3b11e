/* Generated from src/ascon/armv7m/rounds.inc. Do not edit. */
/* The three subroutines that all primitives have in common. lanes.inc gives the registers.
 *
 *   ascon_rounds    applies the last r0 rounds, 1 to 12, to X0..X4, and clobbers DATA
 *   ascon_separate  turns DATA from a number, with its low word in r0, into a lane
 *   ascon_merge     does the reverse, once the caller has taken the skew out of r0
 *
 * Each clobbers r12 and the flags, and uses no stack. The last two keep the carry.
 */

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

/* Bits 0 to 3 are the constant's even bits, 5 to 8 its odd ones. Bit 4 says a round follows. */
.macro round_constant index
    split_constant (((15-\index)<<4)|\index)
    .hword  (.Lword_a >> (32 - SKEW)) | (((\index < 11) & 1) << 4) | (.Lword_b << 5)
.endm

.macro rounds_subroutine
    .balign 4
    .thumb_func
    rounds_entry ascon_rounds
    table_address tmp, .Lconstants_end
    sub     tmp, tmp, r0, lsl #1
.Lround:
    ldrh    r0, [tmp], #2
    eor     x2b, x2b, r0, lsr #5
    eors    x2a, x2a, r0, lsl #(32 - SKEW)      /* shifts bit 4 into the carry, where it stays */
    substitute x0a, x1a, x2a, x3a, x4a, data_a, data_b
    substitute x0b, x1b, x2b, x3b, x4b, data_b, x4a
    diffuse X4, X1, 7, 41
    diffuse X1, X3, 39, 61
    diffuse X3, X0, 10, 17
    diffuse X0, X2, 19, 28
    diffuse X2, DATA, 1, 6
    bcs     .Lround
    bx      lr
    begin_table ascon_rounds
    .balign 2
    .irp index, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    round_constant \index
    .endr
.Lconstants_end:
    end_table
.endm

/* Five swaps interleave a lane. Each trades the choice of word for one bit of the position in it:
 * the upper fields of word a change places with the lower fields of word b. `skew` is how far word
 * a is rotated right. */
.macro swap_fields width, mask, skew
    xor_rotated_word tmp, data_b, data_a, (\width-\skew)
    and     tmp, tmp, #\mask
    eors    data_b, data_b, tmp
    xor_rotated_word data_a, data_a, tmp, (\skew-\width)
.endm

.macro swap_halfwords
    lsr     tmp, data_a, #16
    bfi     data_a, data_b, #16, #16
    bfi     data_b, tmp, #0, #16
.endm

.macro interleaving_subroutines
    .thumb_func
    rounds_entry ascon_separate
    swap_halfwords
    swap_fields 8, 0x00ff00ff, 0
    eor     tmp, data_b, data_a, ror #SKEW      /* the swap of 4 bits brings the skew about */
    and     tmp, tmp, #0x0f0f0f0f
    eors    data_b, data_b, tmp
    eor     data_a, tmp, data_a, ror #SKEW
    swap_fields 2, 0x33333333, SKEW
    swap_fields 1, 0x55555555, SKEW
    bx      lr

    .thumb_func
    rounds_entry ascon_merge
    swap_fields 1, 0x55555555, 0
    swap_fields 2, 0x33333333, 0
    swap_fields 4, 0x0f0f0f0f, 0
    swap_fields 8, 0x00ff00ff, 0
    swap_halfwords
    bx      lr
.endm
