/* Generated from src/ascon/rv32/interleave/zip.inc. Do not edit. */
/* Interleaving with Zbkb, in six instructions and two more for big-endian bytes. Clobbers tmp0. */

#ifndef __riscv_zbkb
#error "this implementation needs the Zbkb extension: add _zbkb to -march"
#endif

#define SAVED_REGISTERS 11

.macro load_constants
.endm

.macro fix_byte_order a, b
    begin_part byte_order
#if ASCON_BIG_ENDIAN
    rev8    \a, \a
    rev8    \b, \b
#endif
    end_part
.endm

/* From byte form to the even bits in `a` and the odd bits in `b`. */
.macro separate_bits a, b
    fix_byte_order \a, \b
    unzip   tmp0, \a
    unzip   \b, \b
    pack    \a, tmp0, \b
    srli    tmp0, tmp0, 16
    srli    \b, \b, 16
    pack    \b, tmp0, \b
.endm

/* From the even bits in `even` and the odd bits in `b` to byte form in `a` and `b`. */
.macro merge_bits a, b, even
    srli    tmp0, \even, 16
    pack    \a, \even, \b
    srli    \b, \b, 16
    pack    \b, tmp0, \b
    zip     \a, \a
    zip     \b, \b
    fix_byte_order \a, \b
.endm
