/* Generated from src/aes/rv32/ghash.inc. Do not edit. */
/* GHASH, on the products of words that products.inc gives.
 *
 *   s0-s7    z7-z0: a product, and in z7-z4 the hash    t0-t6, a6   products.inc's
 *   s8-s11   y0-y3: the hash plus a block
 *
 * A block is one big-endian number, so its polynomial is reversed; y0 is its lowest word.
 * Karatsuba's method makes 9 products of words, and H_TABLE has an entry for each.
 */

#include "products.inc"

#define z7 tag0
#define z6 tag1
#define z5 tag2
#define z4 tag3
#define z3 s4
#define z2 s5
#define z1 s6
#define z0 s7
#define y0 s8
#define y1 s9
#define y2 s10
#define y3 s11
#define middle_low a7
#define middle_high a0

#define PAIR_ENTRY (3*WORD_ENTRY)

.macro tabulate_pair low, high, entry
    tabulate_word \low, \entry
    tabulate_word \high, (\entry+WORD_ENTRY)
    xor     middle_low, \low, \high
    tabulate_word middle_low, (\entry+2*WORD_ENTRY)
.endm

.macro shift_in result, word, lower
    slli    \result, \word, 1
    srli    tmp0, \lower, 31
    add     \result, \result, tmp0
.endm

/* Takes H as four little-endian words. A product of reversed polynomials comes out one bit low,
 * which is to say multiplied by x, so the table is that of H / x. */
.macro start_mac h3, h2, h1, h0
    prepare_byte_swap swap_mask
    .irp swapped, \h0, \h1, \h2, \h3
    byte_swap \swapped, swap_mask, tmp0
    .endr
    shift_in y0, \h0, \h3
    shift_in y1, \h1, \h0
    shift_in y2, \h2, \h1
    shift_in y3, \h3, \h2
    srai    tmp0, \h3, 31
    li      tmp1, 0xc2000000
    and     tmp0, tmp0, tmp1
    xor     y3, y3, tmp0

    prepare_products
    tabulate_pair y0, y1, H_TABLE
    tabulate_pair y2, y3, (H_TABLE+PAIR_ENTRY)
    xor     y0, y0, y2
    xor     y1, y1, y3
    tabulate_pair y0, y1, (H_TABLE+2*PAIR_ENTRY)
    wipe_frame HASH, HASH+16
.endm

/* The first step of that formula on the halves of two products: multiplies by 1 + t. */
.macro overlap p0, p1, p2, p3
    xor     \p1, \p1, \p2
    xor     \p2, \p1, \p3
    xor     \p1, \p1, \p0
.endm

.macro multiply_pairs p0, p1, p2, p3, low, high, entry
    xor     \p0, \low, \high
    multiply_words middle_low, middle_high, \p0, (\entry+2*WORD_ENTRY)
    multiply_words \p0, \p1, \low, \entry
    multiply_words \p2, \p3, \high, (\entry+WORD_ENTRY)
    overlap \p0, \p1, \p2, \p3
    xor     \p1, \p1, middle_low
    xor     \p2, \p2, middle_high
.endm

/* z7-z4 = y H. The two lowest words are reduced early, which frees their registers. */
.macro multiply
    multiply_pairs z0, z1, z2, z3, y0, y1, H_TABLE
    multiply_pairs z4, z5, z6, z7, y2, y3, (H_TABLE+PAIR_ENTRY)
    overlap z0, z2, z4, z6
    overlap z1, z3, z5, z7
    reduce  z0, z3, z4
    reduce  z1, z4, z5
    xor     y0, y0, y2
    xor     y1, y1, y3
    multiply_pairs z0, z1, y2, y3, y0, y1, (H_TABLE+2*PAIR_ENTRY)
    xor     z2, z2, z0
    xor     z3, z3, z1
    xor     z4, z4, y2
    xor     z5, z5, y3
    reduce  z2, z5, z6
    reduce  z3, z6, z7
.endm

.macro mac_subroutine
.Lmisaligned_block:
    for_words load_big_bytes, 0, y3, y2, y1, y0
    j       .Lloaded
mac_blocks:
    for_words from_frame, HASH, z7, z6, z5, z4
    prepare_byte_swap swap_mask
    prepare_products
    .balign 4
.Lmac_block:
    branch_if_misaligned .Lmisaligned_block, in
    for_words load_big_aligned, 0, y3, y2, y1, y0
.Lloaded:
    xor     y0, y0, z4
    xor     y1, y1, z5
    xor     y2, y2, z6
    xor     y3, y3, z7
    multiply
    addi    in, in, 16
    bne     in, limit, .Lmac_block
    for_words to_frame, HASH, z7, z6, z5, z4
    ret
.endm
