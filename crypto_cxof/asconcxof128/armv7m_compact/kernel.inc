/* Generated from src/ascon/armv7m/kernel.inc. Do not edit. */
/* What the Thumb-2 modes are written on. The state fills the registers, so pointers and lengths
 * live in the frame, and sp stays put while a mode runs.
 *
 * A frame is LOCAL_BYTES, which are wiped on return, then the arguments that the mode pushed, and
 * then the saved registers. The mode's own locals start at MODE_LOCALS.
 */

#include "target.inc"
#include "api.h"
#include "params.h"
#include "symbols.inc"
#include "rounds_place.inc"
#include "lanes.inc"
#include "rounds.inc"

#define BLOCK 0 /* up to 16 bytes, while they are worked on one by one */
#define IN 16   /* with LENGTH, what read_lane has left to read */
#define LENGTH 20
#define MODE_LOCALS 24
#define SAVED_BYTES 36
#define STACKED (LOCAL_BYTES + ARGUMENT_BYTES + SAVED_BYTES) /* the caller's arguments */

/* Within a lane: the first bit of its bytes, which pads, and the last, which separates domains. */
#if ASCON_BIG_ENDIAN
#define PAD_BYTE 0x80
#define FIRST_BIT 63
#define LAST_BIT 0
#else
#define PAD_BYTE 0x01
#define FIRST_BIT 0
#define LAST_BIT 63
#endif

.macro save_registers
    push    {r4-r11, lr}
.endm

/* Keeps r0. */
.macro wipe_and_return locals, arguments
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, r1
    mov     r4, sp
    .rept (\locals) / 12
    stmia   r4!, {r1-r3}
    .endr
    .if (\locals) % 12 == 8
    stmia   r4!, {r1, r2}
    .elseif (\locals) % 12 == 4
    stmia   r4!, {r1}
    .endif
    add     sp, #(\locals + \arguments)
    pop     {r4-r11, pc}
.endm

/* Returns from a subroutine that has parked lr. Under BTI, a load into pc needs a landing pad. */
.macro return_through slot
#ifdef __ARM_FEATURE_BTI_DEFAULT
    ldr     lr, [sp, #\slot]
    bx      lr
#else
    ldr     pc, [sp, #\slot]
#endif
.endm

.macro permute rounds
    movs    r0, #\rounds
    bl      ascon_rounds
.endm

/* DATA between a number and its eight bytes, of which r0 has the first four. */
.macro swap_byte_order
#if ASCON_BIG_ENDIAN
    rev     tmp, data_a
    rev     data_a, data_b
    mov     data_b, tmp
#endif
.endm

/* DATA = the bytes of a lane, which may be DATA itself. */
.macro lane_to_bytes a, b
    ror     data_a, \a, #(32 - SKEW)
    .ifnc \b, data_b
    mov     data_b, \b
    .endif
    bl      ascon_merge
    swap_byte_order
.endm

.macro data_from_bytes
    swap_byte_order
    bl      ascon_separate
.endm

/* Writes a lane's bytes to the frame. */
.macro store_bytes offset, a, b
    lane_to_bytes \a, \b
    strd    DATA, [sp, #\offset]
.endm

/* Copies r1 bytes, which must not be 0. Clobbers r0. */
.macro copy_bytes to, from
.Lcopy_byte\@:
    subs    r1, r1, #1
    ldrb    r0, [\from, r1]
    strb    r0, [\to, r1]
    bne     .Lcopy_byte\@
.endm

/* Aims read_lane at the pointer in the frame at `pointer`, for a fixed length. */
.macro start_reading pointer, length
    ldr     r0, [sp, #\pointer]
    movs    r1, #\length
    strd    r0, r1, [sp, #IN]
.endm

/* Applies a lane operation to a lane and the next of the input. */
.macro read_into operation, a, b
    bl      read_lane
    \operation \a, \b, DATA
.endm

/* Absorbs r1 bytes from r0, and the padding. */
.macro absorb rounds, last_rounds
    strd    r0, r1, [sp, #IN]
.Labsorb_block\@:
    read_into xor_lane, X0
#if ASCON_RATE == 16
    compare_length
    blt     .Labsorbed\@
    read_into xor_lane, X1
#endif
.Labsorbed\@:
    .if \rounds == \last_rounds
    permute \rounds
    .else
    compare_length
    ite     ge
    movge   r0, #\rounds
    movlt   r0, #\last_rounds
    bl      ascon_rounds
    .endif
    compare_length
    bge     .Labsorb_block\@
.endm

/* The condition `lt` then says that read_lane has given the last lane. */
.macro compare_length
    ldr     r0, [sp, #LENGTH]
    cmp     r0, #0
.endm

/* DATA = the next lane from IN. If LENGTH goes below 0, that was the last, and it is padded. */
.macro reading_subroutine
    .thumb_func
#if ASCON_BIG_ENDIAN
read_lane:
#else
    rounds_entry read_lane
#endif
    ldrd    tmp, r1, [sp, #IN]
    add     r0, tmp, #8
    subs    r1, r1, #8
    strd    r0, r1, [sp, #IN]
    bcc     .Lgather
    lsls    r0, r0, #30
    bne     .Lgather_whole
.Lread_words:
    ldrd    DATA, [tmp]
    swap_byte_order
    b       ascon_separate

.Lgather_whole:
    movs    r1, #0                      /* the padding then lands beyond the lane */
.Lgather:
    movs    r0, #0
    strd    r0, r0, [sp, #BLOCK]
    movs    r0, #PAD_BYTE
    adds    r1, r1, #8
    strb    r0, [sp, r1]
    beq     .Lgathered
    copy_bytes sp, tmp
.Lgathered:
    mov     tmp, sp
    b       .Lread_words
.endm

.macro common_subroutines
    .balign 2
#if !ASCON_BIG_ENDIAN
    reading_subroutine
#endif
    interleaving_subroutines
    rounds_subroutine
.endm

/* Linked subroutines are little-endian, so a big-endian mode has its own read_lane. */
.macro permutation
#if ASCON_BIG_ENDIAN
    reading_subroutine
#endif
    place_rounds common_subroutines
.endm

#include "bare_permutation.inc"
