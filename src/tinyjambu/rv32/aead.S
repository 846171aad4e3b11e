/* TinyJAMBU-128 for RV32, with the state and the key in registers from start to tag.
 *
 *   s0-s3    the shift register, w0 to w3    a0  out     a6  length or limit
 *   s4-s7    the key, complemented           a1  in      a7  decrypting
 *   s8, s9   tap47, tap79                    t0  the first word of the tag
 *   a2-a5    word, other, tmp0, tmp1         t1  resume
 *
 * The stack holds only pointers, lengths and the caller's registers.
 */

#define LOCAL_BYTES 16

#include "kernel.inc"
#include "aead_entry.inc"

#define RATE 4

#define NONCE_FRAME 0x10
#define AD_FRAME 0x30
#define MESSAGE_FRAME 0x50
#define FINAL_FRAME 0x70

#define first_of_tag t0

.macro begin_block frame, entry
    xori    w1, w1, \frame
    permute \entry
.endm

/* A partial block adds its length. */
.macro add_last_length
    andi    tmp0, length, RATE - 1
    xor     w1, w1, tmp0
.endm

/* Each of these ends one block, and adds the frame bits of the next. */
.macro absorb_block access
    load_word word, 0, \access
    xori    w1, w1, AD_FRAME
    xor     w3, w3, word
.endm

.macro encrypt_block access
    load_word word, 0, \access
    xori    w1, w1, MESSAGE_FRAME
    xor     w3, w3, word
    xor     word, word, w2
    store_word word, 0, \access
.endm

.macro decrypt_block access
    encrypt_block \access
    xor     w3, w3, w2
.endm

.macro duplex_block access
    encrypt_block \access
    and     word, w2, decrypting
    xor     w3, w3, word
.endm

    .section .text.tinyjambu_aead, "ax", %progbits
    .balign 4

    duplex_entry_points

    lw      in, KEY(sp)
    read_words KEY_WORDS
    complement_key
    clear   w0, w1, w2, w3, tap47, tap79
    permute p1024

    lw      in, NONCE(sp)
    .rept CRYPTO_NPUBBYTES / RATE
    begin_block NONCE_FRAME, p640
    jal     read_word
    xor     w3, w3, word
    .endr

    beqz    length, .Labsorbed
    lw      in, AD(sp)
    begin_block AD_FRAME, p640
    absorb_blocks absorb_block, RATE, p640
    add_last_length
    jal     gather_word
    xor     w3, w3, word
.Labsorbed:

    lw      length, MESSAGE_LENGTH(sp)
    lw      in, MESSAGE(sp)
    beqz    length, .Lduplex_done
    begin_block MESSAGE_FRAME, p1024
    duplex_blocks encrypt_block, decrypt_block, duplex_block, RATE, p1024
    add_last_length
    mv      other, w2
    jal     duplex_word
    xor     w3, w3, word
.Lduplex_done:

    begin_block FINAL_FRAME, p1024
    mv      first_of_tag, w2
    begin_block FINAL_FRAME, p640
    mv      w1, first_of_tag
    clear   first_of_tag

    bnez    decrypting, .Lverify
    write_words w1, w2
    duplex_exit compare_tag, w1, w2, w0, w3

    word_subroutines
    duplex_subroutine
    permutation
    bare_permutation
