/* Generated from src/ascon/armv6m/library/duplex_entry.inc. Do not edit. */
/* The way into and out of the ARMv6-M AEAD. It replaces SUPERCOP's. */

#define OUTPUT LOCAL_BYTES /* then the input and their length */
#define AD (LOCAL_BYTES + 12)
#define ARGUMENT_BYTES 16
#define AD_LENGTH STACKED
#define NONCE (STACKED + 4)
#define KEY (STACKED + 8)
#define TAG (STACKED + 12)
#define DECRYPTING (STACKED + 16)

.macro duplex_entry_points
/* (r0 out, r1 in, r2 length, r3 ad, stack ad_length, nonce, key, tag and decrypting) */
function crypto_duplex
    save_registers
    push    {r0-r3}
    sub     sp, #LOCAL_BYTES
.endm

.macro duplex_exit
    ldr     r0, [sp, #TAG]
    add     r1, sp, #COMPUTED_TAG
    movs    r2, #CRYPTO_ABYTES
    bl      ascon_copy
    wipe_and_return LOCAL_BYTES, ARGUMENT_BYTES
end_function crypto_duplex
.endm
