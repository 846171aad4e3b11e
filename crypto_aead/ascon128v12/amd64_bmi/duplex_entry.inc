/* Generated from src/ascon/lanes64/duplex_entry.inc. Do not edit. */
/* SUPERCOP's way into and out of Ascon's AEAD. */

#include "aead_entry.inc"

.macro duplex_entry_points
    aead_entry_points .Lstart
.Lstart:
.endm

/* The tag is in X3 and X4. The mode has written the plaintext before it knows the verdict. */
.macro duplex_exit
    settle_tag X3, X4, .Lerase_output
    exits
.Lerase_output:
    recall  OUT, OUTPUT
    recall  COUNT, LENGTH
    assign  BYTES, 0
    store_bytes
    jump    .Lrefuse
end_function crypto_aead_encrypt
.endm
