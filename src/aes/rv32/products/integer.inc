/* Carry-less products by integer multiplication, in constant time only where the multiplier is.
 *
 *   t0-t3   class0-class3      t4-t6, a6   two parts and two factors
 *
 * Class i of a word is every fourth bit from bit i on. The integer product of two classes has their
 * carry-less product in one class, and its carries, at most three bits, in the others. A product
 * of words takes 12 of classes.
 */

#define class0 t0
#define class1 t1
#define class2 t2
#define class3 t3
#define part0 t4
#define part1 t5
#define factor0 t6
#define factor1 a6

/* H_TABLE has, for each of the nine words of H, classes 0 and 2 of three numbers. */
#define EVEN_BITS 0
#define ODD_BITS 8 /* shifted down by one */
#define BOTH_BITS 16 /* the sum of those */
    .set WORD_ENTRY, 24

.macro prepare_products
    li      class0, 0x11111111
    slli    class1, class0, 1
    slli    class2, class0, 2
    slli    class3, class0, 3
.endm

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
