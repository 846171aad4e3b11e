/* Generated from src/common/rv32/aead_entry.inc. Do not edit. */
/* The way into and out of an AEAD. LOCAL_BYTES is 16 or more. */

#define MESSAGE 0
#define MESSAGE_LENGTH 4
#define AD 8
#define LENGTH_POINTER 12

/* Arguments that both functions take on the stack. */
#define NONCE (FRAME_BYTES + 4)
#define KEY (FRAME_BYTES + 8)

/* Sets *mlen to 0, and returns -1 if clen has no room for a tag. */
.macro refuse_short_input
    sw      zero, 0(a1)
    sw      zero, 4(a1)
    sltiu   a2, a4, CRYPTO_ABYTES
    beqz    a2, .Lhas_tag
    li      a0, -1
    ret
.Lhas_tag:
.endm

/* For a mode whose two directions run one body. It starts with the length of the associated data
 * in a6, and in a7 all ones to decrypt or else 0. */
.macro duplex_entry_points
/* (a0 m, a1 &mlen, a2 nsec, a3 c, a4:a5 clen, a6 ad, a7:stack adlen, stack npub and k) */
function crypto_aead_decrypt
    refuse_short_input
    addi    sp, sp, -FRAME_BYTES
    addi    a4, a4, -CRYPTO_ABYTES
    sw      a1, LENGTH_POINTER(sp)
    sw      a3, MESSAGE(sp)
    sw      a4, MESSAGE_LENGTH(sp)
    sw      a6, AD(sp)
    mv      a6, a7
    li      a7, -1
    j       .Lstart
end_function crypto_aead_decrypt

/* (a0 c, a1 &clen, a2 m, a3:a4 mlen, a5 ad, a6:a7 adlen, stack nsec, npub and k) */
function crypto_aead_encrypt
    addi    sp, sp, -FRAME_BYTES
    addi    a4, a3, CRYPTO_ABYTES
    sw      a4, 0(a1)
    sw      zero, 4(a1)
    sw      a2, MESSAGE(sp)
    sw      a3, MESSAGE_LENGTH(sp)
    sw      a5, AD(sp)
    li      a7, 0
.Lstart:
    save_registers
.endm

/* Before the mode writes the tag to `out`, which is at the end of the ciphertext already. */
.macro aim_at_tag
    bnez    decrypting, .Lverify
.endm

/* Zeroes the `length` bytes that end at `out`: by words if both ends allow it. */
.macro erase_output
    sub     in, out, length
    beqz    length, .Lerased
    branch_if_misaligned .Lerase_byte, in, out
.Lerase_word:
    sw      zero, 0(in)
    addi    in, in, 4
    bne     in, out, .Lerase_word
    j       .Lerased
.Lerase_byte:
    sb      zero, 0(in)
    addi    in, in, 1
    bne     in, out, .Lerase_byte
.Lerased:
.endm

/* Encryption falls in. Decryption comes by .Lverify, where `compare` leaves tmp0 zero only for
 * the right tag. */
.macro duplex_exit compare, arguments:vararg
.Lsucceed:
    li      a0, 0
.Lreturn:
    restore_and_return

.Lverify:
    \compare \arguments
    lw      length, MESSAGE_LENGTH(sp)
    bnez    tmp0, .Lreject
    lw      tmp0, LENGTH_POINTER(sp)
    sw      length, 0(tmp0)
    j       .Lsucceed
.Lreject:
    erase_output
    li      a0, -1
    j       .Lreturn
end_function crypto_aead_encrypt
.endm
