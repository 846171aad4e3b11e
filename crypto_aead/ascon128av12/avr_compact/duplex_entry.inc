/* Generated from src/ascon/avr/duplex_entry.inc. Do not edit. */
/* SUPERCOP's way into and out of Ascon's AEAD. */

#include "aead_entry.inc"

/* The mode has written the plaintext before it knows the tag. */
.macro duplex_exit
    settle_tag (STATE_BYTES-CRYPTO_ABYTES), .Lerase_output
.Lreturn:
    wipe_and_return FRAME_BYTES
.Lerase_output:
    fetch   28, OUTPUT
    fetch   26, MESSAGE_LENGTH
.Lerase_byte:
    sbiw    r26, 1
    brcs    .Lreturn
    st      Y+, r1
    rjmp    .Lerase_byte
end_function crypto_aead_encrypt
.endm
