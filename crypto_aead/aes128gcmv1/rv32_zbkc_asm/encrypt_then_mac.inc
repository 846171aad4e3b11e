/* Generated from src/common/rv32/encrypt_then_mac.inc. Do not edit. */
/* An AEAD of a keystream and a polynomial MAC, as ChaCha20-Poly1305 and AES-GCM both are. The MAC
 * takes the associated data and the ciphertext, each padded with zeros to blocks of 16 bytes, and
 * then a block of their lengths. Decryption writes nothing before it has checked the tag.
 *
 * A family keeps its state in the frame, from SECRETS up to LOCAL_BYTES, and defines:
 *
 *   derive_keys      fills that state from KEY(sp) and NONCE(sp)
 *   next_keystream   leaves KEYSTREAM_BYTES in the registers KEYSTREAM; keeps out, in and length
 *   mac_blocks       a subroutine for the blocks from `in` until it reaches `limit`: one or more
 *   encode_lengths   makes the last block in TAG, from the lengths in tag0 and tag2
 *   finish_tag       follows mac_blocks, and leaves the tag in TAG
 */

#define out a0
#define in a1
#define length a2
#define limit a3
#define tmp0 a4
#define tmp1 a5

/* Between the family's steps. */
#define tag0 s0
#define tag1 s1
#define tag2 s2
#define tag3 s3
#define TAG tag0, tag1, tag2, tag3
#define cursor s4
#define words_end s5

/* The frame, above the slots of aead_entry.inc. */
#define OUT 16
#define AD_LENGTH 20
#define DECRYPTING 24
#define RESUME 28
#define BUFFER 32 /* keystream for a block that is partial or misaligned, or a block for the MAC */
#define PENDING (BUFFER + 16) /* bytes of a partial block, while the MAC runs */
#define SECRETS (BUFFER + KEYSTREAM_BYTES)

#define SAVED_REGISTERS 13
#define CLEARED_ON_RETURN a1, a2, a3, a4, a5, a6, a7, t0, t1, t2, t3, t4, t5, t6

#include "target.inc"
#include "word_rotate.inc"
#include "frame.inc"
#include "words.inc"
#include "word_lists.inc"
#include "aead_entry.inc"
#include "permute_entry.inc"

#ifndef __riscv_mul
#error "this implementation needs the M extension"
#endif

.macro load_constants
.endm

.macro load_aligned register, offset
    load_word \register, \offset, words
.endm

.macro load_bytes register, offset
    load_word \register, \offset, bytes
.endm

.macro store_aligned register, offset
    store_word \register, \offset, words
.endm

.macro store_bytes register, offset
    store_word \register, \offset, bytes
.endm

/* Little-endian words at `pointer`, by the steps `aligned` or `bytes` as it allows. */
.macro move_words pointer, aligned, bytes, registers:vararg
    branch_if_misaligned .Lby_bytes\@, \pointer
    for_words \aligned, 0, \registers
    j       .Lmoved\@
.Lby_bytes\@:
    for_words \bytes, 0, \registers
.Lmoved\@:
.endm

.macro read_words registers:vararg
    move_words in, load_aligned, load_bytes, \registers
.endm

.macro write_words registers:vararg
    move_words out, store_aligned, store_bytes, \registers
.endm

.macro crypt_word keystream, offset
    begin_part memory
    lw      tmp0, \offset(in)
    xor     tmp0, tmp0, \keystream
    sw      tmp0, \offset(out)
    end_part
.endm

/* Adds the keystream at `cursor` to the input, until `in` reaches `end`. */
.macro crypt_units load, store, size, end
    beq     in, \end, .Lcrypted\@
.Lunit\@:
    \load   tmp0, 0(in)
    \load   tmp1, 0(cursor)
    xor     tmp0, tmp0, tmp1
    \store  tmp0, 0(out)
    addi    in, in, \size
    addi    out, out, \size
    addi    cursor, cursor, \size
    bne     in, \end, .Lunit\@
.Lcrypted\@:
.endm

/* Adds the keystream to the message. */
.macro crypt_subroutine
crypt:
    lw      length, MESSAGE_LENGTH(sp)
    bnez    length, .Lcrypt_some
    ret
.Lcrypt_some:
    sw      ra, RESUME(sp)
    lw      in, MESSAGE(sp)
    lw      out, OUT(sp)
    .balign 4
.Lcrypt_block:
    next_keystream
    sltiu   tmp0, length, KEYSTREAM_BYTES
    bnez    tmp0, .Lthrough_buffer
    branch_if_misaligned .Lthrough_buffer, in, out
    for_words crypt_word, 0, KEYSTREAM
    addi    in, in, KEYSTREAM_BYTES
    addi    out, out, KEYSTREAM_BYTES
    addi    length, length, -KEYSTREAM_BYTES
    bnez    length, .Lcrypt_block
    lw      ra, RESUME(sp)
    ret

/* If any block comes this way, the last one does. */
.Lthrough_buffer:
    for_words to_frame, BUFFER, KEYSTREAM
    addi    cursor, sp, BUFFER
    li      limit, KEYSTREAM_BYTES
    bgeu    length, limit, .Lcounted
    mv      limit, length
.Lcounted:
    sub     length, length, limit
    add     limit, limit, in
    branch_if_misaligned .Lcrypt_bytes, in, out
    andi    words_end, limit, -4
    crypt_units lw, sw, 4, words_end
.Lcrypt_bytes:
    crypt_units lbu, sb, 1, limit
    bnez    length, .Lcrypt_block
    wipe_frame BUFFER, SECRETS
    lw      ra, RESUME(sp)
    ret
.endm

/* `authenticate` gives the MAC `length` bytes at `in`, and `authenticate_buffer` one block. */
.macro authenticate_subroutine
authenticate:
    andi    limit, length, -16
    add     limit, limit, in
    andi    length, length, 15
    bnez    length, .Lends_partial
    bne     in, limit, .Lauthenticate_blocks
    ret
.Lends_partial:
    beq     in, limit, .Lpad
    sw      ra, RESUME(sp)
    sw      length, PENDING(sp)
    jal     mac_blocks
    lw      length, PENDING(sp)
    lw      ra, RESUME(sp)
.Lpad:
    wipe_frame BUFFER, BUFFER+16
    addi    cursor, sp, BUFFER
    add     limit, in, length
.Lcopy_byte:
    lbu     tmp0, 0(in)
    sb      tmp0, 0(cursor)
    addi    in, in, 1
    addi    cursor, cursor, 1
    bne     in, limit, .Lcopy_byte
authenticate_buffer:
    addi    in, sp, BUFFER
    addi    limit, in, 16
.Lauthenticate_blocks:
    j       mac_blocks
.endm

.macro encrypt_then_mac
    duplex_entry_points
    sw      a0, OUT(sp)
    sw      a6, AD_LENGTH(sp)
    sw      a7, DECRYPTING(sp)
    derive_keys
    lw      in, AD(sp)
    lw      length, AD_LENGTH(sp)
    jal     authenticate

    lw      in, MESSAGE(sp)
    lw      tmp0, DECRYPTING(sp)
    bnez    tmp0, .Lhas_ciphertext
    jal     crypt
    lw      in, OUT(sp)
.Lhas_ciphertext:
    lw      length, MESSAGE_LENGTH(sp)
    jal     authenticate

    lw      tag0, AD_LENGTH(sp)
    lw      tag2, MESSAGE_LENGTH(sp)
    encode_lengths
    for_words to_frame, BUFFER, TAG
    jal     authenticate_buffer
    finish_tag

    lw      length, MESSAGE_LENGTH(sp)
    lw      tmp0, DECRYPTING(sp)
    bnez    tmp0, .Lverify
    lw      out, OUT(sp)
    add     out, out, length
    write_words TAG
.Lsucceed:
    li      a0, 0
.Lreturn:
    wipe_frame SECRETS, LOCAL_BYTES
    restore_and_return

.Lverify:
    lw      in, MESSAGE(sp)
    add     in, in, length
    read_words t0, t1, t2, t3
    xor     tag0, tag0, t0
    xor     tag1, tag1, t1
    xor     tag2, tag2, t2
    xor     tag3, tag3, t3
    .irp difference, tag1, tag2, tag3
    or      tag0, tag0, \difference
    .endr
    li      a0, -1
    bnez    tag0, .Lreturn
    lw      tmp0, LENGTH_POINTER(sp)
    sw      length, 0(tmp0)
    jal     crypt
    j       .Lsucceed
end_function crypto_aead_encrypt

    crypt_subroutine
    authenticate_subroutine
.endm
