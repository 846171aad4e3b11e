/* Generated from src/common/rv32/swap_bits.inc. Do not edit. */
/* The step from which transpositions and shuffles of bits are made. */

/* Exchanges the bits of `high` under `mask` with those of `low` under `mask << distance`. */
.macro swap_bits low, high, distance, mask, spare
    srli    \spare, \low, \distance
    xor     \spare, \spare, \high
    and     \spare, \spare, \mask
    xor     \high, \high, \spare
    slli    \spare, \spare, \distance
    xor     \low, \low, \spare
.endm
