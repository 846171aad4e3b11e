/* Generated from src/common/rv32/exchange.inc. Do not edit. */
/* Swaps the bits of `low` under `mask` << `distance` with those of `high` under `mask`. */
.macro exchange low, high, distance, mask, spare
    srli    \spare, \low, \distance
    xor     \spare, \spare, \high
    and     \spare, \spare, \mask
    xor     \high, \high, \spare
    slli    \spare, \spare, \distance
    xor     \low, \low, \spare
.endm
