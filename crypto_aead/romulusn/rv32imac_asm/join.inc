/* Generated from src/romulus/rv32/shifts/join.inc. Do not edit. */
/* word = four bytes, the lowest first. Clobbers tmp0. */
.macro join_bytes word, b0, b1, b2, b3
    slli    \word, \b1, 8
    slli    tmp0, \b2, 16
    add     \word, \word, \b0           /* unlike `or`, it compresses with any register */
    add     \word, \word, tmp0
    slli    tmp0, \b3, 24
    add     \word, \word, tmp0
.endm
