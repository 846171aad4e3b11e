/* Generated from src/ascon/amd64/avx512/lanes.inc. Do not edit. */
/* Lanes in the low halves of vector registers. Only 128-bit instructions are used, which neither
 * lower the clock nor need a vzeroupper.
 *
 *   xmm0-xmm4  X0-X4    xmm5-xmm9  T0-T4    xmm10  KEPT */

#ifndef __AVX512VL__
#error "this code needs AVX-512VL: compile it with -mavx512vl, or a -march that has it"
#endif

#define X0 %xmm0
#define X1 %xmm1
#define X2 %xmm2
#define X3 %xmm3
#define X4 %xmm4
#define T0 %xmm5
#define T1 %xmm6
#define T2 %xmm7
#define T3 %xmm8
#define T4 %xmm9
#define KEPT %xmm10

#include "round.inc"

.macro copy lane, from
    vmovdqa \from, \lane
.endm

.macro mix lane, with
    vpxor   \with, \lane, \lane
.endm

.macro unite lane, with
    vpor    \with, \lane, \lane
.endm

.macro shift_left lane, bits
    vpsllq  $(\bits), \lane, \lane
.endm

.macro shift_right lane, bits
    vpsrlq  $(\bits), \lane, \lane
.endm

/* The linker keeps one copy of each value. */
.macro lane_constant lane, value
    .pushsection .rodata.cst8, "aM", %progbits, 8
    .balign 8
.Lconstant\@:
    .quad   \value
    .popsection
    vmovq   .Lconstant\@(%rip), \lane
.endm

#if ASCON_BIG_ENDIAN
    .section .rodata.cst16, "aM", %progbits, 16
    .balign 16
.Lreversal:
    .byte   7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8
#endif

.macro store_at lane, place:vararg
#if ASCON_BIG_ENDIAN
    vpshufb .Lreversal(%rip), \lane, T4
    vmovq   T4, \place
#else
    vmovq   \lane, \place
#endif
.endm

.macro load_at lane, place:vararg
    vmovq   \place, \lane
#if ASCON_BIG_ENDIAN
    vpshufb .Lreversal(%rip), \lane, \lane
#endif
.endm

#include "lane_addresses.inc"

.macro from_bytes lane
    load_at \lane, BYTES
.endm

.macro to_bytes lane
    store_at \lane, BYTES
.endm

.macro wipe_lanes
    .irp lane, X0, X1, X2, X3, X4, T0, T1, T2, T3, T4, KEPT
    vpxor   \lane, \lane, \lane
    .endr
.endm
