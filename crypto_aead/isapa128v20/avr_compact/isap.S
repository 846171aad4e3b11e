/* Generated from src/ascon/avr/isap.S. Do not edit. */
/* ISAP v2.0 on the Ascon permutation for AVR. Below the frame of arguments.inc, whose state hashes,
 * lies a second state for the session key.
 *
 *   Z  either state      X  in      Y  out      r25:r24  length      r23  step      r22  a count
 */

#include "frame.inc"
#include "aead_entry.inc"

#define ALL_BYTES (STATE_BYTES + FRAME_BYTES)
#define IV_OFFSET 16
/* The IVs differ only in their first byte, which gives the purpose. */
#define purpose r19
#define FOR_HASHING 1
#define FOR_AUTHENTICATION 2
#define FOR_ENCRYPTION 3

.macro to_session
    sbiw    r30, STATE_BYTES
.endm

.macro from_session
    adiw    r30, STATE_BYTES
.endm

.macro store_iv_byte place
    .if \place
    ldi     r18, .Lvalue
    std     Z + IV_OFFSET + \place, r18
    .endif
.endm

.macro absorb pointer, its_length
    fetch   26, \pointer
    fetch   24, \its_length
    rcall   absorb_input
.endm

    .section .text.ascon_isap, "ax", %progbits

    duplex_entry_points
    push_zeros (2*STATE_BYTES)
    point_to_stack 30, STATE_BYTES
    test_direction
    brne    .Lauthenticate
    rcall   apply_keystream
    fetch   18, OUTPUT
    std     Z + MESSAGE, r18
    std     Z + MESSAGE + 1, r19

    /* IsapMac */
.Lauthenticate:
    fetch   26, NONCE
    ldi     purpose, FOR_HASHING
    rcall   initialize
    absorb  AD, AD_LENGTH
    separate_domain
    absorb  MESSAGE, MESSAGE_LENGTH

    movw    r28, r30
    ldi     purpose, FOR_AUTHENTICATION
    rcall   rekey
    movw    r26, r30
    from_session
    mix_at  0, CRYPTO_KEYBYTES
    permute ISAP_ROUNDS_HASH

    settle_tag 0, .Lreturn
    rcall   apply_keystream
    clr     r24
    clr     r25
.Lreturn:
    wipe_and_return ALL_BYTES
end_function crypto_aead_encrypt

absorb_input:
    ldi     step, ABSORB
    duplex  call_mix, ISAP_ROUNDS_HASH
    permute ISAP_ROUNDS_HASH
    ret

/* IsapEnc: OUTPUT = MESSAGE ^ keystream. */
apply_keystream:
    fetch   24, MESSAGE_LENGTH
    sbiw    length, 0
    breq    .Lapplied
    fetch   28, NONCE
    ldi     purpose, FOR_ENCRYPTION
    rcall   rekey
    movw    r26, r28
    sbiw    r26, CRYPTO_NPUBBYTES
    mix_at  (STATE_BYTES-CRYPTO_NPUBBYTES), CRYPTO_NPUBBYTES
    permute ISAP_ROUNDS_ENCRYPT
    from_session
    fetch   26, MESSAGE
    fetch   28, OUTPUT
    fetch   24, MESSAGE_LENGTH
    to_session
    squeeze ISAP_ROUNDS_ENCRYPT, 1
    point_to_stack 30, (RETURN_BYTES+STATE_BYTES)
.Lapplied:
    ret

/* IsapRk: moves Z to the session key for `purpose` and the 128 bits at Y, which it moves past them.
 * They go in one bit a permutation, which limits the traces that a side channel can collect.
 * The step is then OVERWRITE. */
#define bits r25
#define bits_left r24
rekey:
    fetch   26, KEY
    to_session
#ifdef ISAP_KEY_IS_EXPANDED
    /* An expanded key is the two states that `initialize` would give. */
    cpi     purpose, FOR_ENCRYPTION
    breq    .Lchosen
    adiw    r26, STATE_BYTES
.Lchosen:
    ldi     step, OVERWRITE
    mix_at  0, STATE_BYTES
#else
    rcall   initialize
#endif
    ldi     bits_left, 8 * CRYPTO_KEYBYTES
    rjmp    .Lnext_bit
.Lbit_added:
    permute ISAP_ROUNDS_BIT
.Lnext_bit:
    mov     r18, bits_left
    andi    r18, 7
    brne    .Lhas_bits
    ld      bits, Y+
.Lhas_bits:
    lsl     bits
    ror     r18
    andi    r18, 0x80
    ld      r0, Z
    eor     r0, r18
    st      Z, r0
    dec     bits_left
    brne    .Lbit_added
    permute ISAP_ROUNDS_KEY
    ret

/* The state at Z = p(the 16 bytes at X || IV || 0*). Keys and hashing take the same rounds. */
initialize:
    ldi     step, OVERWRITE
    mix_at  0, 16
    std     Z + IV_OFFSET, purpose
    for_bytes_downwards store_iv_byte, ISAP_IV_A
    adiw    r30, IV_OFFSET + 8
    ldi     count, 16
.Lclear_byte:
    st      Z+, r1
    dec     count
    brne    .Lclear_byte
    sbiw    r30, STATE_BYTES
    permute ISAP_ROUNDS_KEY
    ret

    permutation
#include "bare_permutation.inc"
