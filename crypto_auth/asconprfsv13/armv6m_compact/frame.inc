/* Generated from src/ascon/armv6m/frame.inc. Do not edit. */
/* What the ARMv6-M modes are written on. The state is the top of the stack: ascon_rounds pops it and
 * pushes it back, and clobbers r0-r12. So all else lives in the frame, and no subroutine pushes.
 *
 * A frame is LOCAL_BYTES, which start with the state and are wiped on return, then the arguments
 * that the mode pushed, and then the saved registers.
 */

#include "api.h"
#include "params.h"
#include "symbols.inc"
#include "rounds_place.inc"
#include "lane_constants.inc"

#define STATE_BYTES 40
#define X0 0
#define X1 8
#define X2 16
#define X3 24
#define X4 32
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

#include "target.inc"

    .syntax unified
    .thumb

/* Clobbers r4-r7. */
.macro save_registers
    push    {r4-r7, lr}
    mov     r4, r8
    mov     r5, r9
    mov     r6, r10
    mov     r7, r11
    push    {r4-r7}
.endm

/* Returns r0. */
.macro wipe_and_return locals, arguments
    movs    r1, #((\locals) / 4)
    movs    r2, #(\arguments)
    bl      ascon_wipe_and_return
.endm

/* From immediates, since the code may be execute-only. */
.macro set_word register, value
    .set .Lstarted, 0
    .set .Lpending, 0
    .irp shift, 24, 16, 8, 0
    .set .Lbyte, (\value >> \shift) & 0xff
    .set .Lpending, .Lpending + 8
    .if .Lstarted && (.Lbyte || \shift == 0)
    lsls    \register, #.Lpending
    .if .Lbyte
    adds    \register, #.Lbyte
    .endif
    .set .Lpending, 0
    .elseif .Lbyte || \shift == 0
    movs    \register, #.Lbyte
    .set .Lstarted, 1
    .set .Lpending, 0
    .endif
    .endr
.endm

/* Clobbers r0. */
.macro set_lane offset, literal
    halves_of \literal
    stored_words
    set_word r0, .Lword_a
    str     r0, [sp, #\offset]
    set_word r0, .Lword_b
    str     r0, [sp, #(\offset + 4)]
.endm

/* Adds bit 0 of r1, which has no other, to a bit of a lane. Clobbers r0. */
.macro add_bit lane, bit
    find_bit \bit
    lsls    r1, #.Lshift
    ldr     r0, [sp, #(\lane + .Loffset)]
    eors    r0, r1
    str     r0, [sp, #(\lane + .Loffset)]
.endm

.macro separate_domain
    movs    r1, #1
    add_bit X4, LAST_BIT
.endm

.macro common_subroutines
    .balign 2
/* Copies r2 bytes from r1 to r0. Clobbers r2 and r3. */
    .thumb_func
    rounds_entry ascon_copy
    movs    r3, r0
    orrs    r3, r1
    orrs    r3, r2
    lsls    r3, #30
    beq     .Lcount_words
    b       .Lcount_bytes
.Lcopy_word:
    ldr     r3, [r1, r2]
    str     r3, [r0, r2]
.Lcount_words:
    subs    r2, #4
    bcs     .Lcopy_word
    bx      lr
.Lcopy_byte:
    ldrb    r3, [r1, r2]
    strb    r3, [r0, r2]
.Lcount_bytes:
    subs    r2, #1
    bcs     .Lcopy_byte
    bx      lr

/* Wipes r1 words of the frame, drops r2 bytes more, and returns r0 to the mode's caller. */
    .thumb_func
    rounds_entry ascon_wipe_and_return
    movs    r3, #0
    mov     r4, sp
.Lwipe_word:
    stm     r4!, {r3}
    subs    r1, #1
    bne     .Lwipe_word
    adds    r4, r2
    mov     sp, r4
    pop     {r4-r7}
    mov     r8, r4
    mov     r9, r5
    mov     r10, r6
    mov     r11, r7
    pop     {r4-r7, pc}

    rounds_subroutine
.endm

.macro permutation
    place_rounds common_subroutines
.endm
