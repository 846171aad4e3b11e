/* Ascon authenticated encryption for AVR. frame.inc and arguments.inc give the frame.
 *
 *   Z  the state      X  in      Y  out      r25:r24  length      r23  step      r22  a count
 */

#include "frame.inc"
#include "duplex_entry.inc"

.macro push_byte place
    .if .Lvalue
    ldi     r18, .Lvalue
    push    r18
    .else
    push    r1
    .endif
.endm

.macro add_key_at offset
    fetch   26, KEY
    mix_at  \offset, CRYPTO_KEYBYTES
.endm

    .section .text.ascon_aead, "ax", %progbits

    duplex_entry_points

    /* X = p^a(IV || K || N) ^ (0* || K). A longer key starts within the IV. */
    push_zeros (STATE_BYTES-8)
    for_bytes_downwards push_byte, ASCON_IV
    point_to_stack 30
    ldi     step, ABSORB
    add_key_at (STATE_BYTES-CRYPTO_NPUBBYTES-CRYPTO_KEYBYTES)
    fetch   26, NONCE
    mix_at  (STATE_BYTES-CRYPTO_NPUBBYTES), CRYPTO_NPUBBYTES
    rcall   permute_and_add_key

    fetch   26, AD
    fetch   24, AD_LENGTH
    sbiw    length, 0
    breq    .Lmessage
    rcall   duplex_input
    permute ASCON_ROUNDS_B
.Lmessage:
    separate_domain
    fetch   26, MESSAGE
    fetch   28, OUTPUT
    fetch   24, MESSAGE_LENGTH
    ldi     step, ENCRYPT
    test_direction
    cpse    r18, r1
    ldi     step, DECRYPT
    rcall   duplex_input

    ldi     step, ABSORB
    add_key_at ASCON_RATE
    rcall   permute_and_add_key
    duplex_exit

/* Both ends of the mode finish in the same way. */
permute_and_add_key:
    permute ASCON_ROUNDS_A
    add_key_at (STATE_BYTES-CRYPTO_KEYBYTES)
    ret

duplex_input:
    duplex  call_mix, ASCON_ROUNDS_B
    ret

    permutation
#include "bare_permutation.inc"
