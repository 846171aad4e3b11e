/* Generated from src/ascon/rv32/isap.S. Do not edit. */
/* ISAP v2.0 on the Ascon permutation for RV32, with the state in registers throughout.
 *
 *   s0-s9    X0..X4, the state        a0  out          a6  length or limit
 *   a2-a5    DATA, tmp0, tmp1         a1  in           t1  resume
 *   t3       phase_return             t5  y_byte       t0, t2, s10, s11  conversion masks
 *   t4       step_return              t6  y_position
 *
 * With asconp the registers differ: see registers.inc.
 * While the MAC re-keys, its hash of the public inputs waits on the stack, and is erased after.
 */

#define phase_return mode0 /* from apply_keystream and authenticate */
#define step_return mode1  /* from rekey and absorb_padded */
#define y_byte mode2
#define y_position mode3
#define MODE_REGISTERS 4

/* These follow the four words of aead_entry.inc. */
#define Y 16        /* 16 bytes */
#define CAPACITY 32 /* X2..X4 */
#define HASH_BYTES 40
#define OUTPUT 56
#define AD_LENGTH 60
#define CIPHERTEXT 64
#define LOCAL_BYTES 68

#include "kernel.inc"
#include "aead_entry.inc"

.macro stream_lane a, b, offset, access
#if LANES_ARE_BYTES
    load_byte_form \offset, \access
    xor_lane DATA, \a, \b
#else
    lane_to_bytes DATA, \a, \b
    load_word tmp0, (\offset+OFFSET_A), \access
    xor     data_a, data_a, tmp0
    load_word tmp0, (\offset+OFFSET_B), \access
    xor     data_b, data_b, tmp0
#endif
    store_byte_form DATA, \offset, \access
.endm

.macro stream_word word
    gather_word tmp0
    xor     tmp0, tmp0, \word
    store_word tmp0, 0, bytes
    addi    out, out, 4
.endm

.macro stream_byte word
    lbu     tmp0, 0(in)
    srl     tmp1, \word, byte_shift
    xor     tmp0, tmp0, tmp1
    sb      tmp0, 0(out)
    addi    in, in, 1
    addi    out, out, 1
.endm

/* X0 and X1 = the 16 bytes at `in`; X3 and X4 = 0. */
.macro load_start_state
    read_lanes X0, X1
    clear   X3, X4
.endm

/* An expanded key is the two states that re-keying reaches before it takes the first bit. */
.macro choose_rekeying iv
#ifdef ISAP_KEY_IS_EXPANDED
    lw      in, KEY(sp)
    .if \iv == ISAP_IV_KA
    addi    in, in, 40
    .endif
#else
    set_lane X2, (\iv^LANE2_FLIP)
#endif
.endm

.macro start_rekeying
#ifdef ISAP_KEY_IS_EXPANDED
    for_state_lanes load_state_lane, bytes
    flip_lane2
#else
    lw      in, KEY(sp)
    load_start_state
    permute ISAP_ROUNDS_KEY
#endif
.endm

.macro load_y_byte
    lbu     y_byte, 0(out)
    addi    out, out, 1
.endm

/* Absorbs the bytes from `out` to `limit`, top bit first, with a permutation between bits. */
#if PERMUTATION_IS_INLINE
.macro absorb_y
    load_y_byte
    .balign 4
.Lnext_byte:
    .rept 7
    xor_top_bit X0, y_byte
    permute ISAP_ROUNDS_BIT
    slli    y_byte, y_byte, 1
    .endr
    xor_top_bit X0, y_byte
    beq     out, limit, .Llast_bit
    permute ISAP_ROUNDS_BIT
    load_y_byte
    j       .Lnext_byte
.Llast_bit:
.endm
#else
.macro start_y_byte
    load_y_byte
    slli    y_byte, y_byte, TOP_BIT_SOURCE
    li      y_position, 7
.endm

.macro absorb_y
    lla     resume, .Lnext_bit
    start_y_byte
    .balign 4
.Lnext_bit:
    srl     tmp0, y_byte, y_position
    xor_top_bit X0, tmp0
    beqz    y_position, .Lbyte_done
    addi    y_position, y_position, -1
    jump_to_permutation ISAP_ROUNDS_BIT
.Lbyte_done:
    beq     out, limit, .Llast_bit
    start_y_byte
    jump_to_permutation ISAP_ROUNDS_BIT
.Llast_bit:
.endm
#endif

.macro for_capacity op
    .set .Lslot, CAPACITY
    .irp word, X2, X3, X4
    \op     \word, .Lslot(sp)
    .set .Lslot, .Lslot + 4
    .endr
.endm

    .section .text.ascon_isap, "ax", %progbits
    .balign 4

/* (a0 c, a1 &clen, a2 m, a3:a4 mlen, a5 ad, a6:a7 adlen, stack nsec, npub and k) */
function crypto_aead_encrypt
    enter_frame
    addi    a4, a3, CRYPTO_ABYTES
    sw      a4, 0(a1)
    sw      zero, 4(a1)
    sw      a0, OUTPUT(sp)
    sw      a0, CIPHERTEXT(sp)
    sw      a2, MESSAGE(sp)
    sw      a3, MESSAGE_LENGTH(sp)
    sw      a5, AD(sp)
    sw      a6, AD_LENGTH(sp)

    jal     phase_return, apply_keystream
    jal     phase_return, authenticate
    mv      out, in
    write_lanes X0, X1
.Lsucceed:
    li      a0, 0
.Lreturn:
    restore_and_return
end_function crypto_aead_encrypt

/* (a0 m, a1 &mlen, a2 nsec, a3 c, a4:a5 clen, a6 ad, a7:stack adlen, stack npub and k) */
function crypto_aead_decrypt
    refuse_short_input
    enter_frame
    addi    a4, a4, -CRYPTO_ABYTES
    sw      a0, OUTPUT(sp)
    sw      a1, LENGTH_POINTER(sp)
    sw      a3, MESSAGE(sp)
    sw      a3, CIPHERTEXT(sp)
    sw      a4, MESSAGE_LENGTH(sp)
    sw      a6, AD(sp)
    sw      a7, AD_LENGTH(sp)

    /* Nothing is decrypted until the tag is known to be right. */
    jal     phase_return, authenticate
    compare_tag X0, X1, X2
    li      a0, -1
    bnez    tmp0, .Lreturn
    jal     phase_return, apply_keystream
    lw      tmp0, LENGTH_POINTER(sp)
    lw      tmp1, MESSAGE_LENGTH(sp)
    sw      tmp1, 0(tmp0)
    j       .Lsucceed
end_function crypto_aead_decrypt

/* IsapEnc: OUTPUT = MESSAGE ^ keystream. */
apply_keystream:
    lw      length, MESSAGE_LENGTH(sp)
    beqz    length, .Lstream_done
    choose_rekeying ISAP_IV_KE
    lw      out, NONCE(sp)
    jal     step_return, rekey
    lw      in, NONCE(sp)
    read_lanes X3, X4
    permute ISAP_ROUNDS_ENCRYPT
    lw      length, MESSAGE_LENGTH(sp)
    lw      in, MESSAGE(sp)
    lw      out, OUTPUT(sp)
    output_stream stream_lane, stream_word, stream_byte, ISAP_ROUNDS_ENCRYPT, in, out
.Lstream_done:
    jr      phase_return

/* IsapMac: leaves the tag in X0 and X1, and `in` at the end of the ciphertext. */
authenticate:
    set_lane X2, (ISAP_IV_A^LANE2_FLIP)
    lw      in, NONCE(sp)
    load_start_state
    permute ISAP_ROUNDS_HASH
    lw      in, AD(sp)
    lw      length, AD_LENGTH(sp)
    jal     step_return, absorb_padded
    xor_lane_constant X4, LAST_BIT
    lw      in, CIPHERTEXT(sp)
    lw      length, MESSAGE_LENGTH(sp)
    jal     step_return, absorb_padded
    sw      in, CIPHERTEXT(sp)

    addi    out, sp, Y
    write_aligned_lanes X0, X1
    for_capacity sw
    choose_rekeying ISAP_IV_KA
    addi    out, sp, Y
    jal     step_return, rekey
    for_capacity lw
    clear   y_byte
    .set .Lslot, Y
    .rept HASH_BYTES / 4
    sw      zero, .Lslot(sp)
    .set .Lslot, .Lslot + 4
    .endr

    lw      in, CIPHERTEXT(sp)
    permute_and_return ISAP_ROUNDS_HASH, phase_return

absorb_padded:
    absorb  ISAP_ROUNDS_HASH
    permute_and_return ISAP_ROUNDS_HASH, step_return

/* IsapRk, after choose_rekeying, with the 16 bytes of Y at `out`. Y goes in one bit a permutation,
 * which is what limits the traces that a side channel can collect. */
rekey:
    start_rekeying
    addi    limit, out, CRYPTO_KEYBYTES
    absorb_y
    permute_and_return ISAP_ROUNDS_KEY, step_return

    gather_subroutine
    lane_subroutines
    permutation
    bare_permutation
