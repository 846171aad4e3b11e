/* Generated from src/ascon/rv32e/isap.S. Do not edit. */
/* ISAP v2.0 on the Ascon permutation for RV32E. kernel.inc has the registers and the frame. */

#define SAVED AEAD_WORDS_END /* a copy of the state, whose first two lanes are Y */
#define PHASE_RETURN (SAVED + STATE_BYTES)
#define LOCAL_BYTES (PHASE_RETURN + 4)
#define BLOCK_ROUNDS ISAP_ROUNDS_HASH

#include "aead_frame.inc"
#include "kernel.inc"
#include "bare_permutation.inc"
#include "aead_entry.inc"

/* Output is masked with the state, and does not change it. */
.macro after_output
    mv      new_unit, old_unit
.endm

/* X = the 16 bytes that an argument points to || IV || 0* */
.macro start_with argument, iv
    lw      in, \argument(sp)
    link    start
    store_constant LANE(2), (~\iv)
.endm

#ifdef ISAP_KEY_IS_EXPANDED

/* An expanded key is the two states that re-keying reaches before it takes the first bit. */
.macro rekey_with iv
    lw      in, KEY(sp)
    .if \iv == ISAP_IV_KA
    addi    in, in, STATE_BYTES
    .endif
    link    start
    store_constant LANE(2), -1
    li      stop, STATE_BYTES
    link    mix
    link    rekey
.endm

#else

.macro rekey_with iv
    start_with KEY, \iv
    permute ISAP_ROUNDS_KEY
    link    rekey
.endm

#endif

.macro absorb argument
    for_words lw, \argument, in, length
    link    duplex
    permute ISAP_ROUNDS_HASH
.endm

.macro copy_lanes to, from, lanes
    addi    out, sp, \to
    addi    in, sp, \from
    addi    stop, in, LANE(\lanes)
    link    copy_words
.endm

    .section .text.ascon_isap, "ax", %progbits
    .balign 4

    aead_entry_points
    lw      tmp0, IS_DECRYPTION(sp)
    bnez    tmp0, .Lauthenticate
    link    apply_keystream
    lw      tmp0, OUTPUT(sp)
    sw      tmp0, MESSAGE(sp)

    /* IsapMac */
.Lauthenticate:
    start_with NONCE, ISAP_IV_A
    permute ISAP_ROUNDS_HASH
    absorb  AD
    separate_domain
    absorb  MESSAGE
    copy_lanes SAVED, 0, 5
    rekey_with ISAP_IV_KA
    copy_lanes LANE(2), (SAVED+LANE(2)), 3
    permute ISAP_ROUNDS_HASH

    lw      tmp0, IS_DECRYPTION(sp)
    bnez    tmp0, .Lverify
    link    erase_saved
    addi    in, sp, SAVED
    lw      out, TAG(sp)
    link    mix_first_lanes
.Lsucceed:
    li      a0, 0
.Lreturn:
    link    erase_saved
    erase_lanes 0
    restore_and_return

.Lverify:
    lw      in, TAG(sp)
    link    add_to_first_lanes
    join_lanes LANE(0)
    li      a0, -1
    bnez    tmp0, .Lreturn
    lw      length, MESSAGE_LENGTH(sp)
    report_length
    link    apply_keystream
    j       .Lsucceed
end_function crypto_aead_encrypt

/* IsapEnc: OUTPUT = MESSAGE ^ keystream. */
apply_keystream:
    lw      length, MESSAGE_LENGTH(sp)
    beqz    length, .Lmasked
    sw      ra, PHASE_RETURN(sp)
    lw      in, NONCE(sp)
    link    start
    copy_lanes SAVED, 0, 2
    rekey_with ISAP_IV_KE
    copy_lanes LANE(3), SAVED, 2
    for_words lw, OUTPUT, out, in, length
    sw      length, LEFT(sp)
.Lmask_lane:
    for_words sw, OUT, out, in
    permute ISAP_ROUNDS_ENCRYPT
    link    mix_block
    lw      length, LEFT(sp)
    bnez    length, .Lmask_lane
    lw      ra, PHASE_RETURN(sp)
.Lmasked:
    ret

/* IsapRk: X = the session key, from X = p(K || IV || 0*) and Y.
 * Y goes in one bit a permutation, which limits the traces that a side channel can collect. */
#define BIT LEFT
rekey:
    for_words sw, BIT, zero, zero, ra   /* BIT, LIMIT and STATE_RETURN, to end in permute_state */
    load_state
    j       .Lnext_bit
.Lbit_taken:
    li      constant, FIRST_CONSTANT(ISAP_ROUNDS_BIT)
    run_rounds
.Lnext_bit:
    lw      tmp0, BIT(sp)
    srli    tmp1, tmp0, 5
    xori    tmp1, tmp1, 1               /* the high word of a lane comes first */
    slli    tmp1, tmp1, 2
    add     tmp1, tmp1, sp
    lw      tmp1, SAVED(tmp1)
    sll     tmp1, tmp1, tmp0
    srli    tmp1, tmp1, 31
    slli    tmp1, tmp1, 31
    xor     x0b, x0b, tmp1
    addi    tmp0, tmp0, 1
    sw      tmp0, BIT(sp)
    srli    tmp0, tmp0, 7               /* Y has 128 bits */
    beqz    tmp0, .Lbit_taken
    li      constant, FIRST_CONSTANT(ISAP_ROUNDS_KEY)
    j       .Lpermute

/* X = the 16 bytes at `in` || 0* */
start:
    erase_lanes 0
add_to_first_lanes:
    mv      out, sp
mix_first_lanes:
    li      position, 0
    li      stop, LANE(2)
    j       mix

/* From `in` up to `stop`, to `out`. */
copy_words:
    lw      tmp0, 0(in)
    sw      tmp0, 0(out)
    addi    in, in, 4
    addi    out, out, 4
    bne     in, stop, copy_words
    ret

erase_saved:
    erase_lanes SAVED
    ret

    mix_subroutines
    block_subroutines
    permutation
    bare_permutation
