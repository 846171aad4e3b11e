/* Generated from src/ascon/aarch64/lanes.inc. Do not edit. */
/* Lanes in general registers. They are loaded and stored whole, at any address.
 *
 *   x4-x8  X0-X4    x9-x13  T0-T4    x14  KEPT */

#define X0 x4
#define X1 x5
#define X2 x6
#define X3 x7
#define X4 x8
#define T0 x9
#define T1 x10
#define T2 x11
#define T3 x12
#define T4 x13
#define KEPT x14

#include "round.inc"

/* A round adds the constant of the next, where no other instruction waits for it. The last
 * is given xzr. */
.macro round number
    .irp next, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    .if \next == \number + 1
    round_before constant_\next
    .endif
    .endr
    .if \number == LAST_ROUND
    round_before xzr
    .endif
.endm

.macro rounds count
    .if \count == 12
    eor     X2, X2, #ROUND_CONSTANT(0)
    .endif
    .irp first, 4, 6, 11
    .if \first == LAST_ROUND + 1 - \count
    eor     X2, X2, constant_\first
    .endif
    .endr
    each_round \count
.endm

.macro copy lane, from
    mov     \lane, \from
.endm

.macro mix lane, with
    eor     \lane, \lane, \with
.endm

.macro unite lane, with
    orr     \lane, \lane, \with
.endm

.macro shift_left lane, bits
    lsl     \lane, \lane, #\bits
.endm

.macro shift_right lane, bits
    lsr     \lane, \lane, #\bits
.endm

.macro lane_constant lane, value
    movz    \lane, #((\value) & 0xffff)
    .irp shift, 16, 32, 48
    .if ((\value) >> \shift) & 0xffff
    movk    \lane, #(((\value) >> \shift) & 0xffff), lsl #\shift
    .endif
    .endr
.endm

/* From memory order, or to it. */
.macro reorder to, from
#if ASCON_BIG_ENDIAN
    rev     \to, \from
#else
    mov     \to, \from
#endif
.endm

.macro from_bytes lane
    reorder \lane, BYTES
.endm

.macro to_bytes lane
    reorder BYTES, \lane
.endm

.macro load_at lane, address:vararg
    ldr     \lane, \address
#if ASCON_BIG_ENDIAN
    rev     \lane, \lane
#endif
.endm

.macro store_at lane, address:vararg
#if ASCON_BIG_ENDIAN
    rev     BYTES, \lane
    str     BYTES, \address
#else
    str     \lane, \address
#endif
.endm

.macro load_lane lane, base, offset
    load_at \lane, [\base, #\offset]
.endm

.macro store_lane lane, base, offset
    store_at \lane, [\base, #\offset]
.endm

.macro read_lane lane, offset
    load_at \lane, [IN], #8
.endm

.macro write_lane lane, offset
    store_at \lane, [OUT], #8
.endm

.macro wipe_lanes
    .irp lane, X0, X1, X2, X3, X4, T0, T1, T2, T3, T4, KEPT, BYTES, x17
    mov     \lane, #0
    .endr
.endm
