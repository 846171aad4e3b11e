/* Generated from src/ascon/aarch64/cpu.inc. Do not edit. */
/* AArch64: the frame, branches, loops and single bytes.
 *
 *   x0 OUT    x1 IN    x2 COUNT    x3 INDEX    x16 BYTES    x17 scratch
 *   x15, x19-x28  the constants of rounds 1 to 11, few of which fit an immediate
 *
 * From sp up: the locals, the eight arguments that came in registers, a gap, the twelve saved
 * registers, and the other arguments. */

#if !defined(__aarch64__) || !defined(__LP64__) || !defined(__ELF__) || defined(__AARCH64EB__)
#error "this code needs little-endian AArch64 with 64-bit pointers, and ELF objects"
#endif

#include "round_constants.inc"

#define OUT x0
#define IN x1
#define COUNT x2
#define INDEX x3
#define BYTES x16

#define SAVED LOCAL(LOCAL_SLOTS + 9)
#define FRAME_BYTES (SAVED + 96)
#define ARGUMENT(i) (LOCAL(LOCAL_SLOTS + i) + 104 * (i >> 3))

constant_1  .req x15
constant_2  .req x19
constant_3  .req x20
constant_4  .req x21
constant_5  .req x22
constant_6  .req x23
constant_7  .req x24
constant_8  .req x25
constant_9  .req x26
constant_10 .req x27
constant_11 .req x28

.macro move_saved how
    \how    x29, x30, [sp, #SAVED]
    \how    x19, x20, [sp, #(SAVED + 16)]
    \how    x21, x22, [sp, #(SAVED + 32)]
    \how    x23, x24, [sp, #(SAVED + 48)]
    \how    x25, x26, [sp, #(SAVED + 64)]
    \how    x27, x28, [sp, #(SAVED + 80)]
.endm

.macro enter_frame
#ifdef __ARM_FEATURE_PAC_DEFAULT
    hint    #25                         /* paciasp */
#endif
    sub     sp, sp, #FRAME_BYTES
    stp     x0, x1, [sp, #ARGUMENT(0)]
    stp     x2, x3, [sp, #ARGUMENT(2)]
    stp     x4, x5, [sp, #ARGUMENT(4)]
    stp     x6, x7, [sp, #ARGUMENT(6)]
    move_saved stp
    .irp number, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    mov     constant_\number, #ROUND_CONSTANT(\number)
    .endr
.endm

.macro leave_with result
    move_saved ldp
    add     sp, sp, #FRAME_BYTES
#ifdef __ARM_FEATURE_PAC_DEFAULT
    hint    #29                         /* autiasp */
#endif
    mov     w0, #\result
    ret
.endm

.macro recall register, slot
    ldr     \register, [sp, #\slot]
.endm

.macro recall_unsigned register, slot
    ldr     w17, [sp, #\slot]
    mov     \register, x17
.endm

.macro remember slot, register
    str     \register, [sp, #\slot]
.endm

.macro slot_address register, slot
    add     \register, sp, #\slot
.endm

.macro store_word pointer, register
    str     \register, [\pointer]
.endm

.macro assign register, value
    mov     \register, #\value
.endm

.macro increase register, value
    .if \value < 0
    sub     \register, \register, #-(\value)
    .elseif \value > 0
    add     \register, \register, #\value
    .endif
.endm

.macro increase_by_slot register, slot
    ldr     x17, [sp, #\slot]
    add     \register, \register, x17
.endm

/* To -1 or 0. */
.macro is_nonzero register
    cmp     \register, #0
    csetm   \register, ne
.endm

.macro declassify slot
    add     x0, sp, #\slot
    mov     x1, #8
    bl      crypto_declassify
    mov     constant_1, #ROUND_CONSTANT(1)
.endm

.macro call_routine name
    bl      \name
.endm

.macro jump label
    b       \label
.endm

.macro jump_if_zero register, label
    cbz     \register, \label
.endm

.macro jump_if_below register, value, label
    cmp     \register, #\value
    b.lo    \label
.endm

.macro jump_unless_int slot, value, label
    ldr     w17, [sp, #\slot]
    .if \value < 0
    cmn     w17, #-(\value)
    .else
    cmp     w17, #\value
    .endif
    b.ne    \label
.endm

.macro count_down label
    subs    INDEX, INDEX, #1
    b.ne    \label
.endm

/* IN and OUT move with each lane that is read or written. */
.macro begin_blocks bytes, again, done
    ands    INDEX, COUNT, #-\bytes
    and     COUNT, COUNT, #(\bytes - 1)
    b.eq    \done
\again:
.endm

.macro end_blocks bytes, again, done
    subs    INDEX, INDEX, #\bytes
    b.ne    \again
\done:
.endm

/* BYTES = the COUNT bytes at `pointer`, and then the byte `after`. */
.macro load_bytes pointer, after
    mov     BYTES, #\after
    mov     INDEX, COUNT
    cbz     INDEX, .Lloaded\@
.Lbyte\@:
    subs    INDEX, INDEX, #1
    ldrb    w17, [\pointer, INDEX]
    orr     BYTES, x17, BYTES, lsl #8
    b.ne    .Lbyte\@
.Lloaded\@:
.endm

/* The COUNT bytes at OUT = BYTES, and then zeros. */
.macro store_bytes
    mov     INDEX, #0
    cbz     COUNT, .Lstored\@
.Lbyte\@:
    strb    w16, [OUT, INDEX]
    add     INDEX, INDEX, #1
    lsr     BYTES, BYTES, #8
    cmp     INDEX, COUNT
    b.ne    .Lbyte\@
.Lstored\@:
.endm
