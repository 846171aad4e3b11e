/* Generated from src/ascon/armv7m/library/duplex_entry.inc. Do not edit. */
/* The way into and out of the Thumb-2 AEAD. It replaces SUPERCOP's. */

#define AD LOCAL_BYTES
#define ARGUMENT_BYTES 4
#define AD_LENGTH STACKED
#define NONCE (STACKED + 4)
#define KEY (STACKED + 8)
#define TAG (STACKED + 12)
#define DECRYPTING (STACKED + 16)

.macro duplex_entry_points
/* (r0 out, r1 in, r2 length, r3 ad, stack ad_length, nonce, key, tag and decrypting) */
function crypto_duplex
    push    {r3-r11, lr}
    sub     sp, #LOCAL_BYTES
.endm

.macro duplex_exit
    ldr     r2, [sp, #TAG]
    write_tag
    wipe_and_return LOCAL_BYTES, ARGUMENT_BYTES
end_function crypto_duplex
.endm
