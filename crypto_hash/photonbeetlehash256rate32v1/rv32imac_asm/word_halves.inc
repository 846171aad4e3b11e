/* Generated from src/common/rv32/halves/shifts.inc. Do not edit. */
/* Halves of words, without Zbkb. */

/* Gives `low` both lower halves, and `high` both upper halves. */
.macro swap_halves low, high, spare
    srli    \spare, \low, 16
    xor     \spare, \spare, \high
    slli    \spare, \spare, 16
    xor     \low, \low, \spare
    srli    \spare, \spare, 16
    xor     \high, \high, \spare
.endm
