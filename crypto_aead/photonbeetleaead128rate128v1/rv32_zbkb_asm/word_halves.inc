/* Generated from src/common/rv32/halves/zbkb.inc. Do not edit. */
/* Halves of words, with Zbkb. */

#ifndef __riscv_zbkb
#error "this implementation needs the Zbkb extension: add _zbkb to -march"
#endif

/* Gives `low` both lower halves, and `high` both upper halves. */
.macro swap_halves low, high, spare
    srli    \spare, \low, 16
    pack    \low, \low, \high
    srli    \high, \high, 16
    pack    \high, \spare, \high
.endm
