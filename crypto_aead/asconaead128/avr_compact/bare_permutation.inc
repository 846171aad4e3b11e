/* Generated from src/ascon/avr/bare_permutation.inc. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it. */

    .section .text.ascon_permute, "ax", %progbits

/* (r24 state, r22 rounds, r20 times) */
function crypto_permute
    .irp rounds, 6, 8, 12
    .if ASCON_USES_ROUNDS(\rounds)
    cpi     r22, \rounds
    cpc     r23, r1
    breq    .Loffered
    .endif
    .endr
    ldi     r24, -1
    ldi     r25, -1
    ret
.Loffered:
    save_registers
    mov     r23, r22
    movw    r30, r24
    movw    length, r20
    rjmp    .Lcount
.Lagain:
    first_constant_for r23
    far     call, ascon_rounds
.Lcount:
    sbiw    length, 1
    brcc    .Lagain
    adiw    length, 1                   /* from -1 */
    push    r1
    wipe_and_return 1
end_function crypto_permute
