/* Generated from src/ascon/avr/kernel.S. Do not edit. */
/* The kernel for AVR. It works on the caller's state where that lies.
 *
 *   Z  the state      X  in      Y  out      r25:r24  length      r23  the step's bits
 *   r22  a count      on the stack: the first round's constant
 */

#include "kernel_interface.h"
#include "frame.inc"

/* Further bits of a step. */
#define RESTS 2
#define SQUEEZES 3

.macro step_for value, bits
    cpi     r16, \value
    brne    .Lanother_step\@
    ldi     step, \bits
.Lanother_step\@:
.endm

    .section .text.ascon_blocks, "ax", %progbits

/* (r24 out, r22 in, r20 length, r18 state, r16 step, r14 rounds) */
function crypto_blocks
    save_registers
    movw    r28, r24
    movw    r26, r22
    movw    length, r20
    movw    r30, r18
    first_constant_for r14
    push    r22
    ldi     step, ABSORB
    step_for STEP_SQUEEZE, (1<<SQUEEZES)
    step_for STEP_PERMUTE, (1<<RESTS)
#if ASCON_DUPLEX
    step_for STEP_ENCRYPT, ENCRYPT
    step_for STEP_DECRYPT, DECRYPT
#endif

.Lblock:
    ldi     count, ASCON_RATE
    sbrc    step, RESTS
    rjmp    .Lpermute
    sbrc    step, SQUEEZES
    rjmp    .Lsqueeze_byte
    far     call, ascon_mix
.Lrewind:
    sbiw    r30, ASCON_RATE
.Lpermute:
    pop     r22
    push    r22
    far     call, ascon_rounds
    sbiw    length, ASCON_RATE
    brne    .Lblock
    wipe_and_return 1

.Lsqueeze_byte:
    ld      r0, Z+
    st      Y+, r0
    dec     count
    brne    .Lsqueeze_byte
    rjmp    .Lrewind
end_function crypto_blocks

    permutation
