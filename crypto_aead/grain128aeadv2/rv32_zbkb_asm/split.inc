/* Generated from src/grain/rv32/split/zbkb.inc. Do not edit. */
/* Separating keystream from authentication bits, with Zbkb. */

/* Of the 64 bits high:low, gives `low` the even ones and `high` the odd ones. */
.macro split low, high, mask, spare
    unzip   \low, \low
    unzip   \high, \high
    swap_halves \low, \high, \spare
.endm
