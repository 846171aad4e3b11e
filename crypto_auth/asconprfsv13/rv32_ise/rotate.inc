/* Generated from src/ascon/rv32/rotate/xorrot.inc. Do not edit. */
/* Rotation and XOR as one instruction. It traps on a core without it. */

#include "encodings.h"

/* Every rotation is free, so there is none to save. */
#define SKEW 0

/* dst = base ^ (src >>> amount) */
.macro xor_rotated_word dst, base, src, amount
    .set .Lfunct7, ((\amount) & 31) << (XORROT_AMOUNT_LSB - 25)
    .insn   r XORROT_OPCODE, XORROT_FUNCT3, .Lfunct7, \dst, \base, \src
.endm

.macro rotate dst, src, amount, spare
    .if (\amount) & 31
    xor_rotated_word \dst, zero, \src, \amount
    .else
    move    \dst, \src
    .endif
.endm

/* A rotation serves as a shift where the bits that leave src are zero or get masked off. */
.macro xor_shifted_right dst, base, src, amount
    xor_rotated_word \dst, \base, \src, \amount
.endm

.macro xor_shifted_left dst, base, src, amount
    xor_rotated_word \dst, \base, \src, (32-\amount)
.endm
