/* Generated from src/ascon/armv6m/aead_entry.inc. Do not edit. */
/* The way into and out of an AEAD, and its tag. The mode defines LOCAL_BYTES and COMPUTED_TAG. */

/* What the entry points push from r0 to r6, and what both functions take on the stack. */
#define OUTPUT LOCAL_BYTES
#define MESSAGE (LOCAL_BYTES + 4)
#define MESSAGE_LENGTH (LOCAL_BYTES + 8)
#define DECRYPTING (LOCAL_BYTES + 12) /* &mlen - 4, which is neither 0 nor 1; 0 to encrypt */
#define TAG (LOCAL_BYTES + 16)
#define NONCE (LOCAL_BYTES + 20)
#define KEY (LOCAL_BYTES + 24)
#define ARGUMENT_BYTES 28
#define AD (STACKED + 8)
#define AD_LENGTH (STACKED + 16)

.macro duplex_entry_points
/* (r0 m, r1 &mlen, r2 nsec, r3 c, stack clen, ad, adlen, npub and k) */
function crypto_aead_decrypt
    movs    r2, #0
    str     r2, [r1]
    str     r2, [r1, #4]
    ldr     r2, [sp]
    subs    r2, #CRYPTO_ABYTES
    bcs     .Llong_enough
    asrs    r0, r2, #31
    bx      lr
.Llong_enough:
    save_registers
    adds    r4, r3, r2
    subs    r5, r1, #4
    movs    r1, r3
    movs    r3, r5
    add     r6, sp, #(SAVED_BYTES + 24)
    b       .Lstart
end_function crypto_aead_decrypt

/* (r0 c, r1 &clen, r2 m, stack mlen, ad, adlen, nsec, npub and k) */
function crypto_aead_encrypt
    save_registers
    ldr     r4, [sp, #SAVED_BYTES]
    movs    r3, #0
    movs    r5, #CRYPTO_ABYTES
    adds    r5, r4
    str     r5, [r1]
    str     r3, [r1, #4]
    movs    r1, r2
    movs    r2, r4
    adds    r4, r0
    add     r6, sp, #(SAVED_BYTES + 28)
.Lstart:
    ldm     r6, {r5, r6}
    push    {r0-r6}
    sub     sp, #LOCAL_BYTES
.endm

/* Encryption writes the tag, and is done. Decryption compares it, and goes to `refused` with the
 * length in r2, or else reports the length and goes on. */
.macro settle_tag refused
    ldr     r0, [sp, #TAG]
    add     r1, sp, #COMPUTED_TAG
    movs    r2, #CRYPTO_ABYTES
    ldr     r5, [sp, #DECRYPTING]
    cmp     r5, #0
    bne     .Lcompare
    bl      ascon_copy
    b       .Lsucceed
.Lcompare:
    movs    r4, #0
    subs    r2, #1
.Lcompare_byte:
    ldrb    r3, [r0, r2]
    ldrb    r6, [r1, r2]
    eors    r3, r6
    orrs    r4, r3
    subs    r2, #1
    bcs     .Lcompare_byte
    ldr     r2, [sp, #MESSAGE_LENGTH]
    cmp     r4, #0
    bne     \refused
    str     r2, [r5, #4]
.endm

/* Success falls in. A refusal comes by .Lreturn, with -1 in r0. */
.macro exits
.Lsucceed:
    movs    r0, #0
.Lreturn:
    wipe_and_return LOCAL_BYTES, ARGUMENT_BYTES
.endm
