/* Generated from src/romulus/rv32/zbkb/join.inc. Do not edit. */
#ifndef __riscv_zbkb
#error "this implementation needs the Zbkb extension: add _zbkb to -march"
#endif

/* word = four bytes, the lowest first. Clobbers tmp0. */
.macro join_bytes word, b0, b1, b2, b3
    packh   \word, \b0, \b1
    packh   tmp0, \b2, \b3
    pack    \word, \word, tmp0
.endm
