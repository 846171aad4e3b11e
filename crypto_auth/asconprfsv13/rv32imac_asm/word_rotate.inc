/* Generated from src/common/rv32/rotate/shifts.inc. Do not edit. */
/* Word rotation without a rotate instruction. */

/* dst = src >>> amount, for 0 < amount < 32. Clobbers `spare`. */
.macro rotate dst, src, amount, spare
    slli    \spare, \src, 32 - (\amount)
    srli    \dst, \src, \amount
    xor     \dst, \dst, \spare
.endm
