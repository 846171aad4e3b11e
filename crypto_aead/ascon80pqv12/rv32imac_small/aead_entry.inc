/* Generated from src/ascon/rv32_small/aead_entry.inc. Do not edit. */
/* The entry points and the exit that the small AEADs share. Both directions run one body. */

#define decrypting s5 /* all ones, or 0 */

#define OUTPUT STATE_BYTES
#define LENGTH_POINTER (OUTPUT + 4)
#define MESSAGE (OUTPUT + 8)
#define MESSAGE_LENGTH (OUTPUT + 12)
#define AD (OUTPUT + 16)
#define AD_LENGTH (OUTPUT + 20)
#define NONCE (.Lframe_bytes + 4)
#define KEY (.Lframe_bytes + 8)

.macro aead_entry_points
/* (a0 m, a1 &mlen, a2 nsec, a3 c, a4:a5 clen, a6 ad, a7:stack adlen, stack npub and k) */
function crypto_aead_decrypt
    mv      a2, a3
    addi    a3, a4, -CRYPTO_ABYTES
    mv      a5, a6
    mv      a6, a7
    li      a7, -1
    j       .Lenter
end_function crypto_aead_decrypt

/* (a0 c, a1 &clen, a2 m, a3:a4 mlen, a5 ad, a6:a7 adlen, stack nsec, npub and k) */
function crypto_aead_encrypt
    li      a7, 0
.Lenter:
    enter_frame
    for_words sw, OUTPUT, a0, a1, a2, a3, a5, a6
    mv      decrypting, a7
    mv      out, sp
    bltz    a3, .Lrefuse                /* shorter than a tag; no object has 2 GiB */
.endm

/* Falls in after a success. `rate` and `position` carry the results past the erasing. */
#define result_length position
#define status rate
.macro aead_exit
    lw      result_length, MESSAGE_LENGTH(sp)
    li      status, 0
    bnez    decrypting, .Lleave
    addi    result_length, result_length, CRYPTO_ABYTES
    j       .Lleave
.Lreject:
    after_rejection
.Lrefuse:
    li      result_length, 0
    li      status, -1
.Lleave:
    erase_secrets
    lw      a1, LENGTH_POINTER(sp)
    li      a0, 0
    sw      a0, 4(a1)
    sw      result_length, 0(a1)
    mv      a0, status
    leave_frame
end_function crypto_aead_encrypt
.endm
