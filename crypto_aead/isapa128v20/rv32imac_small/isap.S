/* Generated from src/ascon/rv32_small/isap.S. Do not edit. */
/* ISAP v2.0 on the Ascon permutation for RV32 in the fewest bytes, with the state on the stack.
 *
 *   t5  in          s2  out, or sp to absorb     s4  rate          s6  step_return
 *   t6  in_end      s3  position                 s5  decrypting    s7  phase_return
 *   a0-a7, t1-t4, s0, s1  the permutation's, and scratch between its calls      t0  resume
 */

#define SAVED_STATE 64 /* the nonce, or the hash of the public inputs */
#define LOCAL_BYTES 104
#define MODE_REGISTERS s2, s3, s4, s5, s6, s7
#define resume t0

#include "kernel.inc"
#include "mix.inc"
#include "aead_entry.inc"

#define step_return s6  /* from rekey */
#define phase_return s7 /* from apply_keystream */
#define bit_index position

/* Only the keystream has output, and there the state stays as it was. */
.macro after_output
    mv      new_byte, old_byte
.endm

.macro permute_block
    li      constant, FIRST_CONSTANT(ISAP_ROUNDS_HASH)
#if ISAP_ROUNDS_ENCRYPT != ISAP_ROUNDS_HASH
    beq     out, sp, .Lpermute_block\@
    li      constant, FIRST_CONSTANT(ISAP_ROUNDS_ENCRYPT)
.Lpermute_block\@:
#endif
    jal     resume, permute_from
.endm

/* Nothing has been decrypted. */
.macro after_rejection
.endm

/* The three IVs differ only in their first byte. */
#define iv_first_byte a2
.macro choose_iv iv
    li      iv_first_byte, ~((\iv >> 56) & 0xff)
.endm

.macro copy_words to, from, bytes
    addi    tmp0, sp, \to
    addi    tmp1, sp, \from
    li      tmp2, \bytes / 4
    link    copy
.endm

/* An expanded key is the two states that re-keying reaches before it takes the first bit. */
.macro load_expanded_key
    andi    tmp0, iv_first_byte, 1      /* set for ISAP_IV_KA */
    beqz    tmp0, .Lchosen\@
    addi    in, in, STATE_BYTES
.Lchosen\@:
    link    erase_state
    li      tmp1, -1
    for_words sw, 16, tmp1, tmp1
    li      position, 0
    addi    in_end, in, STATE_BYTES
    link    mix_until
.endm

    .section .text.ascon_isap, "ax", %progbits
    .balign 4

    aead_entry_points
    bnez    decrypting, .Lauthenticate
    jal     phase_return, apply_keystream
    lw      a0, OUTPUT(sp)
    sw      a0, MESSAGE(sp)

    /* IsapMac */
.Lauthenticate:
    choose_iv ISAP_IV_A
    link    start_with_nonce
    permute ISAP_ROUNDS_HASH
    for_words lw, AD, in, in_end
    link    sponge
    permute ISAP_ROUNDS_HASH
    separate_domain
    for_words lw, MESSAGE, in, in_end
    link    sponge
    sw      in, AD(sp)                  /* where the tag is, or goes */
    permute ISAP_ROUNDS_HASH
    choose_iv ISAP_IV_KA
    jal     step_return, rekey
    copy_words CRYPTO_KEYBYTES, (SAVED_STATE+CRYPTO_KEYBYTES), (STATE_BYTES-CRYPTO_KEYBYTES)
    addi    tmp0, sp, SAVED_STATE
    li      tmp1, STATE_BYTES
    link    erase
    permute ISAP_ROUNDS_HASH

    /* Mixing in a right tag gives zeros; mixing in zeros gives the tag. */
    lw      in, AD(sp)
    bnez    decrypting, .Ltag
    mv      out, in
    mv      tmp0, in
    li      tmp1, CRYPTO_ABYTES
    link    erase
.Ltag:
    li      position, 0
    link    mix
    beqz    decrypting, .Lsucceed
    branch_unless_zero 0, .Lreject
    jal     phase_return, apply_keystream
.Lsucceed:
    aead_exit

/* IsapEnc: OUTPUT = MESSAGE ^ keystream. */
apply_keystream:
    link    start_with_nonce
    choose_iv ISAP_IV_KE
    jal     step_return, rekey
    copy_words (STATE_BYTES-CRYPTO_NPUBBYTES), SAVED_STATE, CRYPTO_NPUBBYTES
    permute ISAP_ROUNDS_ENCRYPT
    lw      out, OUTPUT(sp)
    for_words lw, MESSAGE, in, in_end
    link    sponge
    mv      out, sp
    jr      phase_return

/* IsapRk: saves the state, whose first 128 bits are Y, and puts the session key in its place.
 * Y goes in one bit a permutation, which limits the traces that a side channel can collect. */
rekey:
    copy_words SAVED_STATE, 0, STATE_BYTES
    lw      in, KEY(sp)
#ifdef ISAP_KEY_IS_EXPANDED
    load_expanded_key
    li      bit_index, 0
    j       .Ltake_bit
#else
    link    start
    li      bit_index, 0
    li      constant, FIRST_CONSTANT(ISAP_ROUNDS_KEY)
#endif
.Lnext_bit:
    jal     resume, permute_from
.Ltake_bit:
    srli    tmp0, bit_index, 3
    state_byte_address tmp0, tmp0
    lbu     tmp0, SAVED_STATE(tmp0)
    andi    tmp1, bit_index, 7
    sll     tmp0, tmp0, tmp1
    srli    tmp0, tmp0, 7
    slli    tmp0, tmp0, 31
    lw      tmp1, 4(sp)
    xor     tmp1, tmp1, tmp0
    sw      tmp1, 4(sp)
    li      constant, FIRST_CONSTANT(ISAP_ROUNDS_BIT)
    addi    bit_index, bit_index, 1
    andi    tmp0, bit_index, 8 * CRYPTO_KEYBYTES
    beqz    tmp0, .Lnext_bit
    permute ISAP_ROUNDS_KEY
    jr      step_return

copy:
    lw      a0, 0(tmp1)
    sw      a0, 0(tmp0)
    addi    tmp0, tmp0, 4
    addi    tmp1, tmp1, 4
    addi    tmp2, tmp2, -1
    bnez    tmp2, copy
    ret

/* The state = the 16 bytes at `in` || IV || 0*. Falls into mix. */
start_with_nonce:
    lw      in, NONCE(sp)
start:
    for_words sw, 0, zero, zero, zero, zero
    for_words sw, 24, zero, zero, zero, zero
    store_lane_constant 16, (~ISAP_IV_A)
    sb      iv_first_byte, 23(sp)
    li      position, 0
    mix_subroutines
    erase_subroutines
    permutation
    bare_permutation
