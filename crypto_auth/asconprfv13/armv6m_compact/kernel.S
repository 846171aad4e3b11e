/* Generated from src/ascon/armv6m/kernel.S. Do not edit. */
/* The kernel for ARMv6-M. It takes word-aligned blocks. frame.inc gives the frame.
 *
 *   r0  out      r1  in      r2  offset in the rate      r3  a word of it      r4  one of the input
 *   r5  the rate      r7  step
 */

#include "kernel_interface.h"
#include "frame.inc"
#include "halves.inc"

#define LOCAL_BYTES STATE_BYTES
#define CURSORS LOCAL_BYTES /* out, in and length */
#define STORED_STATE (CURSORS + 12)
#define ARGUMENT_BYTES 16
#define STEP STACKED
#define ROUND_COUNT (STACKED + 4)

    .section .text.ascon_blocks, "ax", %progbits
    .balign 2

/* (r0 out, r1 in, r2 length, r3 state, stack step and rounds) */
function crypto_blocks
    save_registers
    push    {r0-r3}
    sub     sp, #LOCAL_BYTES
    mov     r0, sp
    movs    r1, r3
    movs    r2, #STATE_BYTES
    bl      ascon_copy
    add     r6, sp, #CURSORS
    ldm     r6!, {r0, r1}

.Lblock:
    mov     r5, sp
    movs    r2, #(ASCON_RATE - 4)
    ldr     r7, [sp, #STEP]
.Lword:
    ldr     r3, [r5, r2]
    cmp     r7, #STEP_PERMUTE
    beq     .Lpermute
    blt     .Loutput
    ldr     r4, [r1, r2]
    eors    r3, r4
    str     r3, [r5, r2]
#if ASCON_DUPLEX
    cmp     r7, #STEP_ENCRYPT
    blt     .Lnext_word
    beq     .Loutput
    str     r4, [r5, r2]
#else
    b       .Lnext_word
#endif
.Loutput:
    str     r3, [r0, r2]
.Lnext_word:
    subs    r2, #4
    bcs     .Lword
.Lpermute:
    ldr     r1, [sp, #ROUND_COUNT]
    permute_by_r1
    add     r6, sp, #CURSORS
    ldm     r6!, {r0-r2}
    adds    r0, #ASCON_RATE
    adds    r1, #ASCON_RATE
    add     r6, sp, #CURSORS
    subs    r2, #ASCON_RATE
    stm     r6!, {r0-r2}
    bne     .Lblock

    ldr     r0, [sp, #STORED_STATE]
    mov     r1, sp
    movs    r2, #STATE_BYTES
    bl      ascon_copy
    wipe_and_return LOCAL_BYTES, ARGUMENT_BYTES
end_function crypto_blocks

    permutation
