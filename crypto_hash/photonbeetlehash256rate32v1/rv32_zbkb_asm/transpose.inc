/* Generated from src/common/rv32/transpose.inc. Do not edit. */
/* The steps from which transpositions and shuffles of bits are made. */

#include "exchange.inc"
#include "word_halves.inc"

/* Exchanges byte j of word i with byte i of word j. `even_bytes` holds 0x00ff00ff. */
.macro transpose_bytes even_bytes, spare, w0, w1, w2, w3
    swap_halves \w0, \w2, \spare
    swap_halves \w1, \w3, \spare
    exchange \w0, \w1, 8, \even_bytes, \spare
    exchange \w2, \w3, 8, \even_bytes, \spare
.endm
