/* Generated from src/aes/rv32/ghash.inc. Do not edit. */
/* GHASH by integer multiplication. It takes constant time only where the multiplier does.
 *
 *   s0-s7    z7-z0: a product, and in z7-z4 the hash    t0-t3   class0-class3
 *   s8-s11   y0-y3: the hash plus a block               t4-t6, a6   two parts and two factors
 *
 * A block is one big-endian number, so its polynomial is reversed; y0 is its lowest word. Class i
 * of a word is every fourth bit from bit i on. The integer product of two classes has their
 * carry-less product in one class, and its carries, at most three bits, in the others. Karatsuba's
 * method makes 9 products of words, and for each of them 12 of classes.
 */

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
#define class0 t0
#define class1 t1
#define class2 t2
#define class3 t3
#define part0 t4
#define part1 t5
#define factor0 t6
#define factor1 a6
#define middle_low a7
#define middle_high a0

/* H_TABLE has, for each of the nine words of H, classes 0 and 2 of three numbers. */
#define EVEN_BITS 0
#define ODD_BITS 8 /* shifted down by one */
#define BOTH_BITS 16 /* the sum of those */
#define WORD_ENTRY 24
#define PAIR_ENTRY (3 * WORD_ENTRY)

.macro tabulate_word source, entry
    and     part0, \source, class0
    and     part1, \source, class2
    srli    tmp0, \source, 1
    and     factor0, tmp0, class0
    and     factor1, tmp0, class2
    xor     tmp0, part0, factor0
    xor     tmp1, part1, factor1
    for_words to_frame, \entry, part0, part1, factor0, factor1, tmp0, tmp1
.endm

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

    li      class0, 0x11111111
    slli    class2, class0, 2
    tabulate_pair y0, y1, H_TABLE
    tabulate_pair y2, y3, (H_TABLE+PAIR_ENTRY)
    xor     y0, y0, y2
    xor     y1, y1, y3
    tabulate_pair y0, y1, (H_TABLE+2*PAIR_ENTRY)
    wipe_frame HASH, HASH+16
.endm

/* result = class & (part0 * first ^ part1 * second) */
.macro two_products multiply, result, class, first, second
    \multiply tmp0, part0, \first
    \multiply tmp1, part1, \second
    xor     tmp0, tmp0, tmp1
    and     \result, tmp0, \class
.endm

.macro four_products multiply, action, sum, lower_class, upper_class
    .ifc \action,set
    two_products \multiply, \sum, \lower_class, factor0, factor1
    .else
    two_products \multiply, tmp0, \lower_class, factor0, factor1
    xor     \sum, \sum, tmp0
    .endif
    two_products \multiply, tmp0, \upper_class, factor1, factor0
    xor     \sum, \sum, tmp0
.endm

/* Multiplies the even or the odd bits of `source` by a number of the table. `action` is to `set`
 * high:low, or to `add` to it. */
.macro multiply_bits action, low, high, source, lower_class, upper_class, entry
    and     part0, \source, \lower_class
    and     part1, \source, \upper_class
    for_words from_frame, \entry, factor0, factor1
    four_products mul, \action, \low, \lower_class, \upper_class
    four_products mulhu, \action, \high, \lower_class, \upper_class
.endm

/* With t for a shift: (a + tb)(c + td) = (1 + t)(ac + tbd) + t(a + b)(c + d). */
.macro multiply_words low, high, source, entry
    multiply_bits set, \low, \high, \source, class0, class2, (\entry+EVEN_BITS)
    multiply_bits add, \low, \high, \source, class1, class3, (\entry+ODD_BITS)
    shift_in tmp1, \high, \low
    xor     \high, \high, tmp1
    slli    tmp1, \low, 1
    xor     \low, \low, tmp1
    slli    tmp1, \source, 1
    xor     tmp1, tmp1, \source
    multiply_bits add, \low, \high, tmp1, class1, class3, (\entry+BOTH_BITS)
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

/* Moves a word up by 128 bits, as x^128 = 1 + x + x^2 + x^7. */
.macro reduce word, three_up, four_up
    xor     \four_up, \four_up, \word
    .irp power, 1, 2, 7
    srli    tmp0, \word, \power
    xor     \four_up, \four_up, tmp0
    slli    tmp0, \word, 32 - \power
    xor     \three_up, \three_up, tmp0
    .endr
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
    li      class0, 0x11111111
    slli    class1, class0, 1
    slli    class2, class0, 2
    slli    class3, class0, 3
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
