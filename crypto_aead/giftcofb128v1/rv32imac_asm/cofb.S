/* Generated from src/gift/rv32/cofb.S. Do not edit. */
/* GIFT-COFB for RV32, with the block and its mask in registers from start to tag.
 *
 *   s0-s3    the block, y0 to y3             a0  out     a6  length or limit
 *   s4, s5   the mask                        a1  in      a7  decrypting
 *   a2-a5    word, other, tmp0, tmp1         t1  resume  ra  third, inside a block
 *   s6-s11, t0, t2-t6   constant masks
 *
 * The stack holds the round keys and the last block's keystream. Both are wiped.
 */

#define KEYSTREAM 16
#define ROUND_KEYS 32
#define LOCAL_BYTES (ROUND_KEYS + ROUNDS * ROUND_KEY_BYTES)

#include "kernel.inc"
#include "aead_entry.inc"
#include "wipe.inc"

#define RATE 16

#define mask_high s4
#define mask_low s5
#define third ra

/* high:low = twice the mask in GF(2^64). Clobbers tmp0 and tmp1. */
.macro double_mask high, low
    srai    tmp0, mask_high, 31
    srli    tmp1, mask_low, 31
    andi    tmp0, tmp0, 0x1b
    slli    \high, mask_high, 1
    slli    \low, mask_low, 1
    or      \high, \high, tmp1
    xor     \low, \low, tmp0
.endm

/* sum ^= a word of y0:y1 <<< 1 */
.macro add_rotated sum, own, neighbour
    slli    tmp0, \own, 1
    srli    tmp1, \neighbour, 31
    xor     \sum, \sum, tmp0
    xor     \sum, \sum, tmp1
.endm

/* Y = plaintext ^ G(Y) ^ mask, where `take` gives each word of plaintext. */
.macro feed_block take, access
    double_mask mask_high, mask_low
    \take   word, y2, 8, \access
    \take   other, y3, 12, \access
    add_rotated word, y0, y1
    add_rotated other, y1, y0
    \take   third, y0, 0, \access
    xor     y0, y2, third
    \take   third, y1, 4, \access
    xor     y1, y3, third
    xor     y0, y0, mask_high
    xor     y1, y1, mask_low
    mv      y2, word
    mv      y3, other
.endm

.macro absorb_one plain, keystream, offset, access
    load_word \plain, \offset, \access
    swap_bytes \plain, \plain
.endm

.macro output source, offset, access
    swap_bytes tmp0, \source
    store_word tmp0, \offset, \access
.endm

.macro encrypt_one plain, keystream, offset, access
    absorb_one \plain, \keystream, \offset, \access
    xor     tmp0, \plain, \keystream
    output  tmp0, \offset, \access
.endm

.macro decrypt_one plain, keystream, offset, access
    absorb_one \plain, \keystream, \offset, \access
    xor     \plain, \plain, \keystream
    output  \plain, \offset, \access
.endm

.macro duplex_one plain, keystream, offset, access
    encrypt_one \plain, \keystream, \offset, \access
    and     tmp0, \keystream, decrypting
    xor     \plain, \plain, tmp0
.endm

.irp direction, absorb, encrypt, decrypt, duplex
.macro \direction\()_block access
    feed_block \direction\()_one, \access
.endm
.endr

/* Adds a word of the last block, as gather_word or duplex_word left it. */
.macro add_last_word place, done
    swap_bytes word, word
    xor     \place, \place, word
    bltz    length, \done
.endm

    .section .text.gift_cofb, "ax", %progbits
    .balign 4

    duplex_entry_points

    lw      in, KEY(sp)
    jal     resume, schedule_keys
    lw      in, NONCE(sp)
    read_words BLOCK
    swap_all BLOCK
    permute
    mv      mask_high, y0
    mv      mask_low, y1

    lw      in, AD(sp)
    absorb_blocks absorb_block, RATE, gift
    lw      tmp0, MESSAGE_LENGTH(sp)
    bnez    tmp0, .Lhas_message
    jal     triple_mask
    jal     triple_mask
.Lhas_message:
    jal     resume, begin_last_block
    .irp place, BLOCK
    jal     gather_word
    add_last_word \place, .Labsorbed
    .endr
.Labsorbed:
    permute

    lw      length, MESSAGE_LENGTH(sp)
    lw      in, MESSAGE(sp)
    beqz    length, .Ltag
    duplex_blocks encrypt_block, decrypt_block, duplex_block, RATE, gift
    .irp i, 0, 1, 2, 3
    swap_bytes word, s\i
    sw      word, (KEYSTREAM + 4 * \i)(sp)
    .endr
    jal     resume, begin_last_block
    .irp i, 0, 1, 2, 3
    lw      other, (KEYSTREAM + 4 * \i)(sp)
    jal     duplex_word
    add_last_word s\i, .Lduplex_done
    .endr
.Lduplex_done:
    permute

.Ltag:
    jal     wipe_secrets
    swap_all BLOCK
    bnez    decrypting, .Lverify
    write_words BLOCK
    duplex_exit compare_tag, BLOCK, s4, s5, s6, s7

/* Y = G(Y) ^ mask, for a last block of `length` bytes. Returns to `resume`. */
begin_last_block:
    jal     triple_mask
    addi    tmp0, length, -RATE
    beqz    tmp0, .Lwhole
    jal     triple_mask
.Lwhole:
    clear   word, other
    add_rotated word, y0, y1
    add_rotated other, y1, y0
    xor     y0, y2, mask_high
    xor     y1, y3, mask_low
    mv      y2, word
    mv      y3, other
    jr      resume

triple_mask:
    double_mask word, other
    xor     mask_high, mask_high, word
    xor     mask_low, mask_low, other
    ret

wipe_secrets:
    wipe_frame KEYSTREAM, LOCAL_BYTES
    ret

    word_subroutines
    duplex_subroutine
    key_schedule
    permutation

    .section .text.bare_permutation, "ax", %progbits
    .balign 4

/* The optional entry point for the cipher alone. (a0 block and key, a1 rounds, a2 times) */
function crypto_permute
    enter_frame
    mv      a7, a1
    mv      length, a2
    addi    in, out, RATE
    jal     resume, schedule_keys
    mv      in, out
    read_words BLOCK
    swap_all BLOCK
    repeat_permutation ROUNDS, permute
    li      a0, -1
    j       .Lleave_permute
.Lpermuted:
    swap_all BLOCK
    write_words BLOCK
    li      a0, 0
.Lleave_permute:
    jal     wipe_secrets
    restore_and_return
end_function crypto_permute
