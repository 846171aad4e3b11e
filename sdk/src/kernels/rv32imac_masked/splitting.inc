/* Generated from src/ascon/rv32_masked/splitting.inc. Do not edit. */
/* From bytes to the arrays of the shared interface and back, for callers that hold no shares.
 *
 *   s0  bytes      s1  words      s2  bytes left      s3  shares, 1 or 2
 *
 * A string's cursors move past it, padding included, so that the tag can follow.
 */

/* Splits the bytes and the array that are passed at this offset on the stack. */
.macro split_argument offset, count, shares
    lw      s0, (FRAME_BYTES + \offset)(sp)
    lw      s1, (FRAME_BYTES + \offset + 4)(sp)
    li      s2, \count
    li      s3, \shares
    jal     split_string
.endm

    .section .text.ascon_masked_splitting, "ax", %progbits
    .balign 2

/* (a0 bytes, a1 words, a2:a3 length, a4 ad, a5 ads, a6:a7 adlen, stack npub, npubs, k and ks) */
function generate_shares_decrypt
    addi    a2, a2, -CRYPTO_ABYTES
    li      a3, CRYPTO_ABYTES
    j       .Lgenerate
end_function generate_shares_decrypt

function generate_shares_encrypt
    li      a3, 0
.Lgenerate:
    enter_frame
    mv      s4, a3
    mv      s5, a4
    mv      s6, a5
    mv      s7, a6
    mv      s0, a0
    mv      s1, a1
    mv      s2, a2
    li      s3, TEXT_SHARES
    jal     split_string
    mv      s2, s4
    jal     split_string
    mv      s0, s5
    mv      s1, s6
    mv      s2, s7
    li      s3, NUM_SHARES_AD
    jal     split_string
    split_argument 0, CRYPTO_NPUBBYTES, NUM_SHARES_NPUB
    split_argument 8, CRYPTO_KEYBYTES, NUM_SHARES_KEY
    restore_and_return
end_function generate_shares_encrypt

/* Eight bytes at a time, with zeros after the last. */
split_string:
    mv      s8, ra
    j       .Lmore_to_split
.Lsplit_lane:
    jal     s9, split_word
    jal     s9, split_word
.Lmore_to_split:
    bnez    s2, .Lsplit_lane
    jr      s8

split_word:
    li      s10, 0
    addi    t0, s3, -1
    beqz    t0, 1f
    addi    a0, s1, 4
    li      a1, 4
    li      a2, 0
    call    randombytes
    lw      s10, 4(s1)
1:  li      t0, 0
    li      t2, 32
2:  beqz    s2, 3f
    lbu     t1, 0(s0)
    sll     t1, t1, t0
    xor     s10, s10, t1
    addi    s0, s0, 1
    addi    s2, s2, -1
    addi    t0, t0, 8
    bne     t0, t2, 2b
3:  sw      s10, 0(s1)
    slli    t0, s3, 2
    add     s1, s1, t0
    jr      s9

/* (a0 words, a1 bytes, a2:a3 length) */
function combine_shares_encrypt
    addi    a2, a2, -CRYPTO_ABYTES
    mv      t2, ra
    jal     combine_shares_decrypt
    mv      ra, t2
    li      a2, CRYPTO_ABYTES
end_function combine_shares_encrypt

/* Keeps t2, and leaves a0 and a1 after the string. */
function combine_shares_decrypt
    li      a3, 0
    j       .Lmore_to_combine
.Lcombine_byte:
    andi    a4, a3, -4
    slli    a4, a4, TEXT_SHARES - 1
    andi    a5, a3, 3
    add     a4, a4, a5
    add     a4, a4, a0
    lbu     a5, 0(a4)
#if TEXT_SHARES == 2
    lbu     a4, 4(a4)
    xor     a5, a5, a4
#endif
    sb      a5, 0(a1)
    addi    a1, a1, 1
    addi    a3, a3, 1
.Lmore_to_combine:
    bne     a3, a2, .Lcombine_byte
    addi    a3, a3, 7
    andi    a3, a3, -8
    slli    a3, a3, TEXT_SHARES - 1
    add     a0, a0, a3
    clear   a4, a5
    ret
end_function combine_shares_decrypt
