/* Generated from src/common/rv32/wipe.inc. Do not edit. */
/* Zeroes the words from offset `start` up to `end`. */
.macro wipe_frame start, end
    .set .Lwiped, \start
    .rept ((\end) - (\start)) / 4
    sw      zero, .Lwiped(sp)
    .set .Lwiped, .Lwiped + 4
    .endr
.endm
