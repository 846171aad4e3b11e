/* Generated from src/common/rv32/shifts/byte_swap.inc. Do not edit. */
/* Reverses the bytes of a word, in eight instructions. */

.macro prepare_byte_swap mask
    li      \mask, 0x00ff00ff
.endm

.macro byte_swap value, mask, spare
    and     \spare, \value, \mask
    slli    \spare, \spare, 8
    srli    \value, \value, 8
    and     \value, \value, \mask
    add     \value, \value, \spare
    rotate  \value, \value, 16, \spare
.endm
