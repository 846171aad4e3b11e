/* Generated from src/ascon/lanes64/aead_entry.inc. Do not edit. */
/* SUPERCOP's way into an AEAD, and its tag. The slots are those of encryption's arguments. */

#define OUTPUT ARGUMENT(0)
#define REPORTED_LENGTH ARGUMENT(1)
#define INPUT ARGUMENT(2)
#define LENGTH ARGUMENT(3)
#define AD ARGUMENT(4)
#define AD_LENGTH ARGUMENT(5)
#define NONCE ARGUMENT(7)
#define KEY ARGUMENT(8)
#define DECRYPTING LOCAL(1)

/* Reports the message's length and `extra` bytes more. */
.macro report_length extra
    recall  COUNT, LENGTH
    increase COUNT, \extra
    recall  OUT, REPORTED_LENGTH
    store_word OUT, COUNT
.endm

/* Decryption goes to `decrypt`, and encryption falls out. */
.macro aead_entry_points decrypt
/* (m, &mlen, nsec, c, clen, ad, adlen, npub, k) */
function crypto_aead_decrypt
    enter_frame
    recall  OUT, REPORTED_LENGTH
    assign  COUNT, 0
    store_word OUT, COUNT
    copy_slot INPUT, ARGUMENT(3)
    recall  COUNT, ARGUMENT(4)
    jump_if_below COUNT, CRYPTO_ABYTES, .Lrefuse
    increase COUNT, -CRYPTO_ABYTES
    remember LENGTH, COUNT
    copy_slot AD, ARGUMENT(5)
    copy_slot AD_LENGTH, ARGUMENT(6)
    set_slot DECRYPTING, 1
    jump    \decrypt
end_function crypto_aead_decrypt

/* (c, &clen, m, mlen, ad, adlen, nsec, npub, k) */
function crypto_aead_encrypt
    enter_frame
    report_length CRYPTO_ABYTES
    set_slot DECRYPTING, 0
.endm

/* Encryption writes the tag, and is done. Decryption compares it, and goes to `forged` or falls
 * out, with no secret in a register. */
.macro settle_tag first, second, forged
    jump_unless_int DECRYPTING, 0, .Lcompare
    recall  OUT, OUTPUT
    increase_by_slot OUT, LENGTH
    store_lane \first, OUT, 0
    store_lane \second, OUT, 8
    jump    .Lsucceed
.Lcompare:
    recall  IN, INPUT
    increase_by_slot IN, LENGTH
    mix_from \first, IN, 0
    mix_from \second, IN, 8
    unite   \first, \second
    to_bytes \first
    is_nonzero BYTES
    remember VERDICT, BYTES
    wipe_lanes
#ifdef SUPERCOP                         /* TIMECOP must be told that the verdict is public */
    declassify VERDICT
#endif
    jump_unless_int VERDICT, 0, \forged
    report_length 0
.endm

/* Success falls in. */
.macro exits
.Lsucceed:
    finish  0
.Lrefuse:
    finish  -1
.endm
