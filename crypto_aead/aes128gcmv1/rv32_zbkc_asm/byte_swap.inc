/* Generated from src/common/rv32/zbb/byte_swap.inc. Do not edit. */
/* Reverses the bytes of a word, with Zbb. */

.macro prepare_byte_swap mask
.endm

.macro byte_swap value, mask, spare
    rev8    \value, \value
.endm
