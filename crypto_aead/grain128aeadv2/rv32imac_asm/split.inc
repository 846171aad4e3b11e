/* Generated from src/grain/rv32/split/shifts.inc. Do not edit. */
/* Separating keystream from authentication bits, without Zbkb. */

.macro swap_under low, high, distance, pattern, mask, spare
    li      \mask, \pattern
    exchange \low, \high, \distance, \mask, \spare
.endm

/* Of the 64 bits high:low, gives `low` the even ones and `high` the odd ones. */
.macro split low, high, mask, spare
    swap_halves \low, \high, \spare
    swap_under \low, \high, 8, 0x00ff00ff, \mask, \spare
    swap_under \low, \high, 4, 0x0f0f0f0f, \mask, \spare
    swap_under \low, \high, 2, 0x33333333, \mask, \spare
    swap_under \low, \high, 1, 0x55555555, \mask, \spare
.endm
