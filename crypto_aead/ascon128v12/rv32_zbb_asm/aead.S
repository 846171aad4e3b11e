/* Generated from src/ascon/rv32/aead.S. Do not edit. */
/* Ascon authenticated encryption for RV32, with the state in registers from start to tag.
 *
 *   s0-s9    X0..X4, the state        a0  out          a6  length or limit
 *   t3-t6    KEY0, KEY1               a1  in           a7  decrypting: all ones, or 0
 *   a2-a5    DATA, tmp0, tmp1         t1  resume       t0, t2, s10, s11  conversion masks
 *
 * With asconp the registers differ: see registers.inc.
 * The stack holds only pointers, lengths and the caller's registers.
 */

#define KEY0 mode0, mode1
#define KEY1 mode2, mode3
#define decrypting mode4
#define MODE_REGISTERS 5

#define LOCAL_BYTES 16

#include "kernel.inc"
#include "duplex.inc"
#include "duplex_entry.inc"

.macro duplex_blocks done
    branch_if_misaligned .Lmisaligned\@, in, out
    bnez    decrypting, .Ldecrypt_blocks\@
    block_loop encrypt_lane, words, ASCON_ROUNDS_B, \done, in, out
.Ldecrypt_blocks\@:
    block_loop decrypt_lane, words, ASCON_ROUNDS_B, \done, in, out
.Lmisaligned\@:
    block_loop duplex_lane, bytes, ASCON_ROUNDS_B, \done, in, out
.endm

.macro duplex_word word
    gather_word tmp0
    duplex  \word, tmp0
    store_word tmp0, 0, bytes
    addi    out, out, 4
.endm

.macro duplex_byte word
    lbu     tmp0, 0(in)
    srl     tmp1, \word, byte_shift
    xor     tmp1, tmp1, tmp0
    sb      tmp1, 0(out)
    xor     tmp1, tmp1, tmp0
    and     tmp1, tmp1, decrypting
    xor     tmp0, tmp0, tmp1
    andi    tmp0, tmp0, 0xff        /* the plaintext byte */
    sll     tmp0, tmp0, byte_shift
    xor     \word, \word, tmp0
    addi    in, in, 1
    addi    out, out, 1
.endm

.macro duplex_last_lane a, b
    lane_to_bytes DATA, \a, \b
    link    duplex_last_bytes
    copy_lane \a, \b, DATA
.endm

/* KEY0 and KEY1 are the last 128 bits of the key. A longer key starts half a lane before them. */
#define KEY_HEAD_BYTES (CRYPTO_KEYBYTES - 16)

/* XORs four bytes from `in` into one half of a lane; `other` is the half of DATA to leave 0. */
.macro xor_half_lane a, b, half, other
    gather_word \half
    li      \other, 0
    link    data_from_bytes
    xor_lane \a, \b, DATA
.endm

.macro xor_key_head a, b
#if KEY_HEAD_BYTES
    xor_half_lane \a, \b, data_second, data_first
#endif
.endm

.macro copy_to_lane2 a, b, other_a, other_b
#if LANE2_FLIP
    not     \a, \other_a
    not     \b, \other_b
#else
    copy_lane \a, \b, \other_a, \other_b
#endif
.endm

/* X = p^a(IV || K || N) ^ (0* || K) */
.macro initialize
    set_lane X0, ASCON_IV
    lw      in, KEY(sp)
    xor_key_head X0
    read_lanes KEY0, KEY1
    copy_lane X1, KEY0
    copy_to_lane2 X2, KEY1
    lw      in, NONCE(sp)
    read_lanes X3, X4
    permute ASCON_ROUNDS_A
#if KEY_HEAD_BYTES
    lw      in, KEY(sp)
    xor_key_head X2
#endif
    xor_lane X3, KEY0
    xor_lane X4, KEY1
.endm

/* XORs the key into the three lanes that follow the rate. Keeps `in`. */
.macro xor_key_into first_a, first_b, second_a, second_b, third_a, third_b
#if KEY_HEAD_BYTES
    mv      length, in
    lw      in, KEY(sp)
    link    read_lane
    xor_lane \first_a, \first_b, DATA
    link    read_lane
    xor_lane \second_a, \second_b, DATA
    xor_half_lane \third_a, \third_b, data_first, data_second
    mv      in, length
#else
    xor_lane \first_a, \first_b, KEY0
    xor_lane \second_a, \second_b, KEY1
#endif
.endm

/* Leaves the tag in X3 and X4. */
.macro finalize
#if ASCON_RATE == 8
    xor_key_into X1, X2, X3
#else
    xor_key_into X2, X3, X4
#endif
    permute ASCON_ROUNDS_A
    xor_lane X3, KEY0
    xor_lane X4, KEY1
    clear_mode_registers KEY0, KEY1
.endm

    .section .text.ascon_aead, "ax", %progbits
    .balign 4

    duplex_entry_points
    move    length, a6
    move    decrypting, a7
    initialize

    beqz    length, .Lmessage
    lw      in, AD(sp)
    absorb  ASCON_ROUNDS_B
    permute ASCON_ROUNDS_B

.Lmessage:
    xor_lane_constant X4, LAST_BIT
    lw      length, MESSAGE_LENGTH(sp)
    lw      in, MESSAGE(sp)
    begin_blocks in, .Llast_block
    duplex_blocks .Lblocks_done
.Lblocks_done:
    end_blocks in
.Llast_block:
    padded_block duplex_last_lane

    finalize
    aim_at_tag
    write_lanes X3, X4
    duplex_exit compare_tag, X3, X4, X0

/* Runs up to eight of the last `length` bytes through DATA, which comes in byte form and goes
 * back as a lane, padded if there were fewer. */
duplex_last_bytes:
    last_bytes duplex_word, duplex_byte, pad_word, (ASCON_RATE-1)
    j       data_from_bytes

    gather_subroutine
    lane_subroutines
    permutation
    bare_permutation
