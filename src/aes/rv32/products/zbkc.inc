/* Carry-less products by the instructions of Zbkc.
 *
 *   t0  the field's polynomial, reversed and less its 1      t1  a word of H
 */

#ifndef __riscv_zbkc
#error "this implementation needs the Zbkc extension"
#endif

#define polynomial t0
#define factor t1

    .set WORD_ENTRY, 4

.macro prepare_products
    li      polynomial, 0xc2000000
.endm

.macro tabulate_word source, entry
    to_frame \source, \entry
.endm

.macro multiply_words low, high, source, entry
    from_frame factor, \entry
    clmulh  \high, \source, factor
    clmul   \low, \source, factor
.endm

/* Moves a word up by 128 bits, as x^128 = 1 + x + x^2 + x^7. */
.macro reduce word, three_up, four_up
    xor     \four_up, \four_up, \word
    clmulh  tmp0, \word, polynomial
    xor     \four_up, \four_up, tmp0
    clmul   tmp0, \word, polynomial
    xor     \three_up, \three_up, tmp0
.endm
