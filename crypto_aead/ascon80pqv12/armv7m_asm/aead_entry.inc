/* Generated from src/ascon/armv7m/aead_entry.inc. Do not edit. */
/* The way into and out of an AEAD, and its tag. The mode defines LOCAL_BYTES. */

/* What the entry points push from r0 to r6, and what both functions take on the stack. */
#define OUTPUT LOCAL_BYTES
#define MESSAGE (LOCAL_BYTES + 4)
#define MESSAGE_LENGTH (LOCAL_BYTES + 8)
#define DECRYPTING (LOCAL_BYTES + 12) /* &mlen - 4, which is never 0; 0 to encrypt */
#define TAG (LOCAL_BYTES + 16)
#define NONCE (LOCAL_BYTES + 20)
#define KEY (LOCAL_BYTES + 24)
#define ARGUMENT_BYTES 28
#define AD (STACKED + 8)
#define AD_LENGTH (STACKED + 16)

/* Both directions then run one body, which starts with those seven still in their registers. */
.macro duplex_entry_points
/* (r0 m, r1 &mlen, r2 nsec, r3 c, stack clen, ad, adlen, npub and k) */
function crypto_aead_decrypt
    movs    r2, #0
    strd    r2, r2, [r1]
    ldr     r2, [sp]
    subs    r2, r2, #CRYPTO_ABYTES
    itt     lo
    movlo   r0, #-1
    bxlo    lr
    save_registers
    adds    r4, r3, r2
    mov     r5, r1
    mov     r1, r3
    subs    r3, r5, #4
    ldrd    r5, r6, [sp, #(SAVED_BYTES + 24)]
    b       .Lstart
end_function crypto_aead_decrypt

/* (r0 c, r1 &clen, r2 m, stack mlen, ad, adlen, nsec, npub and k) */
function crypto_aead_encrypt
    save_registers
    ldr     r4, [sp, #SAVED_BYTES]
    movs    r3, #0
    add     r5, r4, #CRYPTO_ABYTES
    strd    r5, r3, [r1]
    mov     r1, r2
    mov     r2, r4
    add     r4, r4, r0
    ldrd    r5, r6, [sp, #(SAVED_BYTES + 28)]
.Lstart:
    push    {r0-r6}
    sub     sp, #LOCAL_BYTES
.endm

/* With the tag in BLOCK. Encryption writes it to TAG, and is done. Decryption compares it,
 * and goes to `refused` with the length in r1, or else reports the length and goes on. */
.macro settle_tag refused
    ldr     r2, [sp, #TAG]
    ldr     r5, [sp, #DECRYPTING]
    cbnz    r5, .Lcompare
    write_tag
    b       .Lsucceed
.Lcompare:
    movs    r1, #CRYPTO_ABYTES
    movs    r4, #0
.Lcompare_byte:
    subs    r1, r1, #1
    ldrb    r0, [sp, r1]
    ldrb    r3, [r2, r1]
    eor     r0, r0, r3
    orr     r4, r4, r0
    bne     .Lcompare_byte
    ldr     r1, [sp, #MESSAGE_LENGTH]
    cbnz    r4, \refused
    str     r1, [r5, #4]
.endm

/* Success falls in. A refusal comes by .Lreturn, with -1 in r0. */
.macro exits
.Lsucceed:
    movs    r0, #0
.Lreturn:
    wipe_and_return LOCAL_BYTES, ARGUMENT_BYTES
.endm
