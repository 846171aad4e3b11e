/* Generated from src/ascon/amd64/bmi/lanes.inc. Do not edit. */
/* Lanes in general registers.
 *
 *   r8-r11, rbx  X0-X4    rbp, r12-r14, rax  T0-T4    r15  KEPT */

#if !defined(__BMI__) || !defined(__BMI2__)
#error "this code needs BMI1 and BMI2: compile it with -mbmi -mbmi2, or a -march that has them"
#endif

#define X0 %r8
#define X1 %r9
#define X2 %r10
#define X3 %r11
#define X4 %rbx
#define T0 %rbp
#define T1 %r12
#define T2 %r13
#define T3 %r14
#define T4 %rax
#define KEPT %r15

#include "round.inc"

.macro copy lane, from
    mov     \from, \lane
.endm

.macro mix lane, with
    xor     \with, \lane
.endm

.macro unite lane, with
    or      \with, \lane
.endm

.macro shift_left lane, bits
    shl     $(\bits), \lane
.endm

.macro shift_right lane, bits
    shr     $(\bits), \lane
.endm

.macro lane_constant lane, value
    mov     $(\value), \lane
.endm

/* From memory order, or to it. */
.macro reorder register
#if ASCON_BIG_ENDIAN
    bswap   \register
#endif
.endm

.macro from_bytes lane
    mov     BYTES, \lane
    reorder \lane
.endm

.macro to_bytes lane
    mov     \lane, BYTES
    reorder BYTES
.endm

.macro load_at lane, address:vararg
    mov     \address, \lane
    reorder \lane
.endm

.macro store_at lane, address:vararg
#if ASCON_BIG_ENDIAN
    to_bytes \lane
    mov     BYTES, \address
#else
    mov     \lane, \address
#endif
.endm

#include "lane_addresses.inc"

.macro wipe_lanes
    .irp lane, X0, X1, X2, X3, X4, T0, T1, T2, T3, T4, KEPT
    xor     \lane, \lane
    .endr
.endm
