/* The way into and out of the AVR AEAD. It replaces SUPERCOP's. */

#include "arguments.inc"

.macro duplex_entry_points
/* (r24 out, r22 in, r20 length, r18 ad, r16 ad_length, r14 nonce, r12 key, r10 tag, r8 decrypting) */
function crypto_duplex
    save_registers
    push_arguments
.endm

.macro duplex_exit
    fetch   28, TAG
    adiw    r30, STATE_BYTES - CRYPTO_ABYTES
    ldi     count, CRYPTO_ABYTES
.Ltag_byte:
    ld      r0, Z+
    st      Y+, r0
    dec     count
    brne    .Ltag_byte
    wipe_and_return FRAME_BYTES
end_function crypto_duplex
.endm
