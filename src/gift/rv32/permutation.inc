/* GIFT-128 on the slices y0 to y3, fixsliced and unrolled. Clobbers tmp0 and tmp1.
 *
 * Fixslicing is by Adomnicai, Najm and Peyrin (TCHES 2020). Slice 3 never moves, so the order of
 * the bits changes with each round, and comes back after five. In order c, bit i of a bit's number
 * is bit (i + 2c) mod 5 of its place, complemented if (i + 2c) / 5 is odd.
 *
 * The S-box's NOT costs nothing: an even round leaves slice 0 complemented, its key and constant
 * complement slices 2 and 3, and the odd round's S-box gives true values from those.
 */

#define y0 s0
#define y1 s1
#define y2 s2
#define y3 s3
#define BLOCK y0, y1, y2, y3
#define SAVED_REGISTERS 13

#define ROUNDS 40
#define PAD_BYTE 0x80

/* lowN_ofW has the N low bits of each field of W set. The key schedule needs the first five too. */
#define low1_of2 t0
#define low2_of4 t2
#define low4_of8 t3
#define low8_of16 t4
#define low12_of16 t5
#define low1_of4 t6
#define low3_of4 s6
#define low2_of8 s7
#define low6_of8 s8
#define low4_of16 s9
#define even_of_low_half s10
#define odd_of_low_half s11

.macro load_constants
    li      low1_of2, 0x55555555
    li      low2_of4, 0x33333333
    li      low4_of8, 0x0f0f0f0f
    li      low8_of16, 0x00ff00ff
    li      low12_of16, 0x0fff0fff
.endm

.macro load_round_masks
    srli    even_of_low_half, low1_of2, 16
    slli    odd_of_low_half, even_of_low_half, 1
    and     low1_of4, low1_of2, low2_of4
    or      low3_of4, low1_of2, low2_of4
    and     low2_of8, low2_of4, low4_of8
    or      low6_of8, low2_of4, low4_of8
    and     low4_of16, low4_of8, low8_of16
.endm

/* Rotates each field of `width` bits to the right. Clobbers tmp1. */
.macro rotate_fields dst, src, amount, width, low_bits
    and     tmp1, \src, \low_bits
    xor     \dst, \src, tmp1
    srli    \dst, \dst, \amount
    slli    tmp1, tmp1, \width - \amount
    or      \dst, \dst, tmp1
.endm

#include "exchange.inc"
#include "schedule.inc"
#include "shuffles.inc"

.macro gate operation, target, first, second
    \operation tmp0, \first, \second
    xor     \target, \target, tmp0
.endm

/* The two S-boxes leave slice 0 in `d`, and slice 3 in `a`. */
.macro sbox_even a, b, c, d
    gate    and, \b, \a, \c
    gate    and, \a, \b, \d
    gate    or, \c, \a, \b
    xor     \d, \d, \c
    xor     \b, \b, \d
    gate    and, \c, \a, \b
.endm

/* The OR of a and b may come before a ^= b & d, which changes `a` only where `b` is 1. */
.macro sbox_odd a, b, c, d
    gate    or, \b, \a, \c
    gate    and, \c, \a, \b
    gate    or, \a, \b, \d
    xor     \d, \d, \c
    xor     \b, \b, \d
    gate    and, \c, \a, \b
.endm

/* What is left of PermBits, for slices 0, 1 and 2 on their way into each order. */
.macro into_order_1 a, b, c
    rotate_fields \a, \a, 1, 4, low1_of4
    rotate_fields \b, \b, 2, 4, low2_of4
    rotate_fields \c, \c, 3, 4, low3_of4
.endm

.macro into_order_2 a, b, c
    rotate_fields \a, \a, 4, 16, low4_of16
    swap_bytes_of_halves \b, \b
    rotate_fields \c, \c, 12, 16, low12_of16
.endm

/* Slices 0 and 2 swap their halves, and in one half each pair of bits. */
.macro into_order_3 a, b, c
    and     tmp0, \a, even_of_low_half
    and     tmp1, \a, odd_of_low_half
    srli    \a, \a, 16
    slli    tmp0, tmp0, 17
    slli    tmp1, tmp1, 15
    or      \a, \a, tmp0
    or      \a, \a, tmp1

    rotate_fields \b, \b, 1, 2, low1_of2

    srli    tmp0, \c, 17
    srli    tmp1, \c, 15
    slli    \c, \c, 16
    and     tmp0, tmp0, even_of_low_half
    and     tmp1, tmp1, odd_of_low_half
    or      \c, \c, tmp0
    or      \c, \c, tmp1
.endm

.macro into_order_4 a, b, c
    rotate_fields \a, \a, 6, 8, low6_of8
    rotate_fields \b, \b, 4, 8, low4_of8
    rotate_fields \c, \c, 2, 8, low2_of8
.endm

.macro into_order_5 a, b, c
    rotate  \a, \a, 24, tmp1
    rotate  \b, \b, 16, tmp1
    rotate  \c, \c, 8, tmp1
.endm

/* Steps the LFSR, and gives the round's constant in `order` as .Lconstant. */
.macro next_constant order
    .set .Llfsr, ((.Llfsr << 1) & 0x3f) | (((.Llfsr >> 5) ^ (.Llfsr >> 4) ^ 1) & 1)
    .set .Lconstant, 0
    .irp number, 0, 1, 2, 3, 4, 5, 31
    .set .Lplace, 0
    .irp i, 0, 1, 2, 3, 4
    .set .Lturn, \i + 2 * \order
    .set .Lplace, .Lplace | ((((\number >> \i) ^ (.Lturn / 5)) & 1) << (.Lturn % 5))
    .endr
    .set .Lconstant, .Lconstant | ((((0x80000000 | .Llfsr) >> \number) & 1) << .Lplace)
    .endr
.endm

.macro round order, sbox, complement, a, b, c, d
    begin_part sbox
    \sbox   \a, \b, \c, \d
    end_part
    begin_part linear
    into_order_\order \d, \b, \c
    end_part
    begin_part constant
    lw      tmp0, .Lround_key(sp)
    lw      tmp1, (.Lround_key + 4)(sp)
    xor     \b, \b, tmp0
    xor     \c, \c, tmp1
    next_constant \order
    li      tmp0, .Lconstant ^ \complement
    xor     \a, \a, tmp0
    end_part
    .set .Lround_key, .Lround_key + ROUND_KEY_BYTES
.endm

.macro two_rounds first_order, second_order
    round   \first_order, sbox_even, 0xffffffff, y0, y1, y2, y3
    round   \second_order, sbox_odd, 0, y3, y1, y2, y0
.endm

.macro permutation
    .set .Llfsr, 0
    .set .Lround_key, ROUND_KEYS
    begin_part permutation
    .balign 4
gift:
    .rept ROUNDS / 10
    two_rounds 1, 2
    two_rounds 3, 4
    two_rounds 5, 1
    two_rounds 2, 3
    two_rounds 4, 5
    .endr
    jr      resume
    end_part
.endm

.macro permute
    jal     resume, gift
.endm

/* Between little-endian words and the cipher's, in either direction. */
.macro swap_all registers:vararg
    .irp register, \registers
    swap_bytes \register, \register
    .endr
.endm
