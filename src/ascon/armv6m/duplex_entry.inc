/* SUPERCOP's way into and out of Ascon's AEAD. */

#include "aead_entry.inc"

/* The mode has written the plaintext before it knows the tag. */
.macro duplex_exit
    settle_tag .Lerase_output
    exits
.Lerase_output:
    ldr     r1, [sp, #OUTPUT]
    movs    r3, #0
    b       .Lcount_down
.Lerase_byte:
    strb    r3, [r1, r2]
.Lcount_down:
    subs    r2, #1
    bcs     .Lerase_byte
    movs    r0, r2                      /* -1 */
    b       .Lreturn
end_function crypto_aead_encrypt
.endm
