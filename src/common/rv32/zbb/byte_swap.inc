/* Reverses the bytes of a word, with Zbb. */

.macro prepare_byte_swap mask
.endm

.macro byte_swap value, mask, spare
    rev8    \value, \value
.endm
