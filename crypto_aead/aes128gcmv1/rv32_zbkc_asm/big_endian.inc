/* Generated from src/common/rv32/big_endian.inc. Do not edit. */
/* Big-endian words from `in`. Both macros clobber tmp0. */

#include "byte_swap.inc"

/* Needs `prepare_byte_swap swap_mask` first. */
.macro load_big_aligned register, offset
    lw      \register, (\offset)(in)
    byte_swap \register, swap_mask, tmp0
.endm

.macro load_big_bytes register, offset
    lbu     \register, (\offset + 3)(in)
    .irp byte, 0, 1, 2
    lbu     tmp0, (\offset + \byte)(in)
    slli    tmp0, tmp0, 24 - 8 * \byte
    add     \register, \register, tmp0
    .endr
.endm
