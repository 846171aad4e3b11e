/* Generated from src/ascon/armv7m/duplex_entry.inc. Do not edit. */
/* SUPERCOP's way into and out of Ascon's AEAD. */

#include "aead_entry.inc"

/* The mode has written the plaintext before it knows the tag. */
.macro duplex_exit
    settle_tag .Lerase_output
    exits
.Lerase_output:
    ldr     r2, [sp, #OUTPUT]
    movs    r0, #0
    b       .Lcount_down
.Lerase_byte:
    strb    r0, [r2, r1]
.Lcount_down:
    subs    r1, r1, #1
    bcs     .Lerase_byte
    mov     r0, r1                      /* -1 */
    b       .Lreturn
end_function crypto_aead_encrypt
.endm
