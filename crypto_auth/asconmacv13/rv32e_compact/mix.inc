/* Generated from src/ascon/rv32e/mix.inc. Do not edit. */
/* The way between memory and the state in the frame, for any alignment.
 *
 * The mode defines the macro `after_output`. It gets the state's unit in old_unit and the output
 * in new_unit, and leaves in new_unit what the state is to hold. It may clobber tmp0.
 */

#define word_stop t1

/* One unit of `size` bytes after another, up to `end`. */
.macro mix_units size, load, store, end
    beq     position, \end, .Lmixed_\size
.Lunit_\size:
    locate  \size
    \load   old_unit, 0(cell)
    \load   new_unit, 0(in)
    addi    in, in, \size
    .if \size == 4
    word_to_bytes old_unit, old_unit
    .endif
    xor     new_unit, new_unit, old_unit
    beq     out, sp, .Lkeep_\size
    \store  new_unit, 0(out)
    addi    out, out, \size
    after_output
.Lkeep_\size:
    .if \size == 4
    word_to_bytes new_unit, new_unit
    .endif
    \store  new_unit, 0(cell)
    addi    position, position, \size
    bne     position, \end, .Lunit_\size
.Lmixed_\size:
.endm

.macro mix_subroutines
/* Mixes a block from IN to OUT, or less if less is LEFT. The caller stores `in` and `out`. */
mix_block:
    for_words lw, OUT, out, in, length
    li      stop, ASCON_RATE
    bgeu    length, stop, .Lcounted
    mv      stop, length
.Lcounted:
    sub     length, length, stop
    sw      length, LEFT(sp)
    li      position, 0

/* XORs the bytes at `in` into the state, from `position`, a multiple of 4, to `stop`. Each sum goes
 * to `out` too, unless that is sp. All three move on. */
mix:
    begin_part memory
    or      tmp0, in, out
    andi    tmp0, tmp0, 3
    bnez    tmp0, .Lmixed_4
    andi    word_stop, stop, -4
    load_constants
    mix_units 4, lw, sw, word_stop
    mix_units 1, lbu, sb, stop
    end_part
    ret
.endm
