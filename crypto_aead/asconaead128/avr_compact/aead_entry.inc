/* Generated from src/ascon/avr/aead_entry.inc. Do not edit. */
/* SUPERCOP's way into and out of an AEAD, and its tag. */

#include "arguments.inc"

/* From the caller's arguments on the stack, at Z. */
#define STACKED_AD_LENGTH 0
#define STACKED_NONCE 8
#define STACKED_KEY 10

.macro duplex_entry_points
/* (r24 m, r22 &mlen, r20 nsec, r18 c, r10-r17 clen, r8 ad, stack adlen, npub and k) */
function crypto_aead_decrypt
    ldi     r30, 0
    rjmp    .Lsave
end_function crypto_aead_decrypt

/* (r24 c, r22 &clen, r20 m, r12-r19 mlen, r10 ad, stack adlen, nsec, npub and k) */
function crypto_aead_encrypt
    ldi     r30, 1
.Lsave:
    save_registers
    bst     r30, 0
    point_to_stack 30, (SAVED_BYTES+RETURN_BYTES)
    fetch   16, STACKED_AD_LENGTH
    movw    r28, r22
    brts    .Lencrypting

    movw    r22, r18
    movw    r18, r8
    movw    r8, r28
    movw    r20, r10
    movw    r10, r22
    clr     r26
    clr     r27
    subi    r20, CRYPTO_ABYTES
    sbci    r21, 0
    rjmp    .Lreport
.Lencrypting:
    adiw    r30, 2                      /* past nsec */
    movw    r22, r20
    movw    r18, r10
    clr     r8
    clr     r9
    movw    r20, r12
    movw    r10, r24
    movw    r26, r12
    adiw    r26, CRYPTO_ABYTES

    /* The carry says that the input is shorter than a tag. */
.Lreport:
    st      Y+, r26
    st      Y+, r27
    ldi     r26, 6
.Lreport_zero:
    st      Y+, r1
    dec     r26
    brne    .Lreport_zero
    brcc    .Llong_enough
    push    r1
    ldi     r24, -1
    ldi     r25, -1
    wipe_and_return 1
.Llong_enough:
    add     r10, r20
    adc     r11, r21
    fetch   14, STACKED_NONCE
    fetch   12, STACKED_KEY
    push_arguments
.endm

/* With the tag at `offset` in the state. Encryption writes it, and is done. Decryption compares it,
 * and goes to `refused` with -1 in r25:r24, or else reports the length and goes on. */
.macro settle_tag offset, refused
    fetch   28, TAG
    test_direction
    mov     step, r18
    movw    r26, r30
    adiw    r26, \offset
    ldi     count, CRYPTO_ABYTES
    clr     r24
.Ltag_byte:
    ld      r0, X+
    cpse    step, r1
    rjmp    .Lcompare_byte
    st      Y, r0
.Lcompare_byte:
    ld      r18, Y+
    eor     r0, r18
    or      r24, r0
    dec     count
    brne    .Ltag_byte
    neg     r24
    sbc     r24, r24
    mov     r25, r24
    brcs    \refused
    tst     step
    breq    .Lreturn
    fetch   28, DECRYPTING
    fetch   18, MESSAGE_LENGTH
    st      Y+, r18
    st      Y, r19
.endm
