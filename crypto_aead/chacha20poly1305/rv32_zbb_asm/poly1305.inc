/* Generated from src/chacha/rv32/poly1305.inc. Do not edit. */
/* Poly1305 on limbs of 32 bits. It takes constant time only where the multiplier does.
 *
 *   s0-s4    the accumulator h0 to h4, with h4 <= 4     t0-t3   the key r0 to r3
 *   s5-s9    n0 to n4: that plus a block, n4 <= 6       t4-t6   q1 to q3
 *   s10      high: the upper word of a column           a6, a7  carry, product
 *
 * Each limb of r is below 2^28, and r1 to r3 are multiples of 4. So 2^128 r_i = 5/4 r_i = q_i
 * modulo 2^130 - 5, and the upper word of a column stays below 5 * 2^28 + 5.
 */

#define h0 tag0
#define h1 tag1
#define h2 tag2
#define h3 tag3
#define h4 s4
#define n0 s5
#define n1 s6
#define n2 s7
#define n3 s8
#define n4 s9
#define high s10
#define misaligned s11
#define r0 t0
#define r1 t1
#define r2 t2
#define r3 t3
#define q1 t4
#define q2 t5
#define q3 t6
#define carry a6
#define product a7

/* Takes r and s as the words of ChaCha20's block 0. */
.macro start_mac r_0, r_1, r_2, r_3, s_words:vararg
    li      tmp0, 0x0fffffff
    and     \r_0, \r_0, tmp0
    andi    tmp0, tmp0, -4
    .irp limb, \r_1, \r_2, \r_3
    and     \limb, \limb, tmp0
    .endr
    for_words to_frame, MAC_R, \r_0, \r_1, \r_2, \r_3, \s_words
    wipe_frame ACCUMULATOR, ACCUMULATOR+20
.endm

/* sum += addend + carry, and the carry out. */
.macro add_with_carry sum, addend
    add     \sum, \sum, \addend
    sltu    tmp0, \sum, \addend
    add     \sum, \sum, carry
    sltu    carry, \sum, carry
    add     carry, carry, tmp0
.endm

/* high:low = low + n0 f0 + n1 f1 + n2 f2 + n3 f3 */
.macro column low, f0, f1, f2, f3
    mulhu   high, n0, \f0
    add_lower_product \low, n0, \f0
    add_product \low, n1, \f1
    add_product \low, n2, \f2
    add_product \low, n3, \f3
.endm

.macro add_lower_product low, limb, factor
    mul     product, \limb, \factor
    add     \low, \low, product
    sltu    product, \low, product
    add     high, high, product
.endm

.macro add_product low, limb, factor
    add_lower_product \low, \limb, \factor
    mulhu   product, \limb, \factor
    add     high, high, product
.endm

/* h = n r. The top column comes first, so that what overflows 2^130 can start the lowest one, and
 * the carries run through only once. No sum that starts a column reaches 2^32. */
.macro multiply
    mul     h3, n4, q3
    column  h3, r3, r2, r1, r0
    mul     h4, n4, r0
    add     h4, h4, high
    andi    h0, h4, -4
    srli    tmp0, h4, 2
    add     h0, h0, tmp0
    andi    h4, h4, 3
    column  h0, r0, q3, q2, q1
    mul     h1, n4, q1
    add     h1, h1, high
    column  h1, r1, r0, q3, q2
    mul     h2, n4, q2
    add     h2, h2, high
    column  h2, r2, r1, r0, q3
    add     h3, h3, high
    sltu    carry, h3, high
    add     h4, h4, carry
.endm

.macro five_quarters result, limb
    srli    \result, \limb, 2
    add     \result, \result, \limb
.endm

.macro mac_subroutine
.Lmisaligned_block:
    for_words load_bytes, 0, n0, n1, n2, n3
    j       .Lloaded
mac_blocks:
    for_words from_frame, ACCUMULATOR, h0, h1, h2, h3, h4
    for_words from_frame, MAC_R, r0, r1, r2, r3
    five_quarters q1, r1
    five_quarters q2, r2
    five_quarters q3, r3
    andi    misaligned, in, 3
    .balign 4
.Lmac_block:
    bnez    misaligned, .Lmisaligned_block
    for_words load_aligned, 0, n0, n1, n2, n3
.Lloaded:
    add     n0, n0, h0
    sltu    carry, n0, h0
    add_with_carry n1, h1
    add_with_carry n2, h2
    add_with_carry n3, h3
    add     n4, h4, carry
    addi    n4, n4, 1
    multiply
    addi    in, in, 16
    bne     in, limit, .Lmac_block
    for_words to_frame, ACCUMULATOR, h0, h1, h2, h3, h4
    ret
.endm

/* h is below 2p. Modulo 2^128, taking p away is adding 5, which is due if h + 5 reaches 2^130. */
.macro finish_tag
    li      carry, 5
    .irp limb, h0, h1, h2, h3
    add     tmp0, \limb, carry
    sltu    carry, tmp0, carry
    .endr
    add     carry, carry, h4
    andi    carry, carry, 4
    srli    tmp0, carry, 2
    add     carry, carry, tmp0
    for_words from_frame, MAC_S, n0, n1, n2, n3
    add_with_carry h0, n0
    add_with_carry h1, n1
    add_with_carry h2, n2
    add     h3, h3, n3
    add     h3, h3, carry
.endm
