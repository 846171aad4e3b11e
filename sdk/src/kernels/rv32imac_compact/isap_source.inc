/* Generated from src/ascon/rv32_compact/isap.S. Do not edit. */
/* ISAP v2.0 on the Ascon permutation for RV32, with looped rounds and the state in registers.
 *
 *   a0-a2, a6, a7, s0, s1, t1-t3  X0..X4      t5  in          s3  out            s6  phase_return
 *   a3-a5  scratch and DATA                   t6  length      s4  step_return    s7  decrypting
 *   t4, s2  constant, last_constant           t0  threshold   s5  rekey_return   s8  a swap's mask
 */

#define in t5
#define length t6
#define threshold t0
#define out s3
#define step_return s4
#define rekey_return s5
#define phase_return s6
#define decrypting s7
#define MODE_REGISTERS 5
#define LANE_REGISTER s8

#define OUTPUT 16
#define AD_LENGTH 20
#define FIRST_BYTES 24                  /* X0 and X1 in byte form: Y, and later the tag */
#define LAST_LANES (FIRST_BYTES + 16)   /* X2..X4, while the session key is made */
#define LOCAL_BYTES (LAST_LANES + 24)

#include "kernel.inc"
#include "aead_entry.inc"
#include "sponge.inc"

/* Two lanes = the 16 bytes at `in`. */
.macro read_lanes first_a, first_b, second_a, second_b
    set_threshold in
    li      length, 16
    link    next_lane
    copy_lane \first_a, \first_b, DATA
    link    next_lane
    copy_lane \second_a, \second_b, DATA
.endm

#ifdef ISAP_KEY_IS_EXPANDED

/* An expanded key is the two states that re-keying reaches before it takes the first bit. */
.macro choose_rekeying iv
    lw      in, KEY(sp)
    .if \iv == ISAP_IV_KA
    addi    in, in, STATE_BYTES
    .endif
.endm

.macro start_rekeying
    set_threshold in
    li      length, STATE_BYTES
.Lnext_key_lane:
    shift_lanes
    link    next_lane
    copy_lane X4, DATA
    bnez    length, .Lnext_key_lane
    xor_lane_constant X2, -1
.endm

#else

.macro choose_rekeying iv
    set_lane X2, (~\iv)
.endm

.macro start_rekeying
    lw      in, KEY(sp)
    link    start, step_return
    permute ISAP_ROUNDS_KEY
.endm

#endif

    .section .text.ascon_isap, "ax", %progbits
    .balign 4

    duplex_entry_points
    for_words sw, OUTPUT, a0, a6
    mv      decrypting, a7
    prepare_rounds
    bnez    decrypting, .Lauthenticate
    link    apply_keystream, phase_return
    lw      tmp0, OUTPUT(sp)
    sw      tmp0, MESSAGE(sp)

    /* IsapMac */
.Lauthenticate:
    set_lane X2, (~ISAP_IV_A)
    lw      in, NONCE(sp)
    link    start, step_return
    permute ISAP_ROUNDS_HASH
    lw      in, AD(sp)
    lw      length, AD_LENGTH(sp)
    link    absorb_input, step_return
    xor_lane_constant X4, LAST_BIT
    for_words lw, MESSAGE, in, length
    link    absorb_input, step_return

    link    save_first_bytes
    for_words sw, LAST_LANES, X2, X3, X4
    choose_rekeying ISAP_IV_KA
    addi    out, sp, FIRST_BYTES
    link    rekey, rekey_return
    for_words lw, LAST_LANES, X2, X3, X4
    permute ISAP_ROUNDS_HASH
    link    save_first_bytes

    /* Encryption writes the tag. Decryption compares it, and then has the verdict in tmp2. */
    for_words lw, MESSAGE, in, length
    add     in, in, length
    addi    x0a, sp, FIRST_BYTES
    addi    x1a, sp, LAST_LANES
    li      tmp2, 0
.Ltag_byte:
    lbu     tmp0, 0(x0a)
    addi    x0a, x0a, 1
    bnez    decrypting, .Lcompare
    sb      tmp0, 0(in)
.Lcompare:
    lbu     tmp1, 0(in)
    addi    in, in, 1
    xor     tmp1, tmp1, tmp0
    or      tmp2, tmp2, tmp1
    bne     x0a, x1a, .Ltag_byte
    for_words sw, FIRST_BYTES, zero, zero, zero, zero, zero, zero, zero, zero, zero, zero

    beqz    decrypting, .Lsucceed
    li      a0, -1
    bnez    tmp2, .Lreturn
    lw      tmp0, LENGTH_POINTER(sp)
    sw      length, 0(tmp0)
    link    apply_keystream, phase_return
.Lsucceed:
    li      a0, 0
.Lreturn:
    clear   constant, threshold         /* they have held a word of the input, and a byte of Y */
    restore_and_return
end_function crypto_aead_encrypt

/* IsapEnc: OUTPUT = MESSAGE ^ keystream. */
apply_keystream:
    choose_rekeying ISAP_IV_KE
    lw      out, NONCE(sp)
    link    rekey, rekey_return
    lw      in, NONCE(sp)
    read_lanes X3, X4
    lw      out, OUTPUT(sp)
    for_words lw, MESSAGE, in, length
    set_threshold in, out
    j       .Lsqueezed
    squeeze ISAP_ROUNDS_ENCRYPT, 1
    jr      phase_return

/* IsapRk: X = the session key for the IV in X2 and the 128 bits of Y at `out`.
 * Y goes in one bit a permutation, which limits the traces that a side channel can collect. */
#define bits threshold
#define bits_left length
rekey:
    start_rekeying
    li      bits_left, 8 * CRYPTO_KEYBYTES
    j       .Lnext_byte
.Lbit_taken:
    permute ISAP_ROUNDS_BIT
    andi    tmp0, bits_left, 7
    bnez    tmp0, .Lnext_bit
.Lnext_byte:
    lbu     bits, 0(out)
    addi    out, out, 1
.Lnext_bit:
    srli    tmp0, bits, 7 - TOP_BIT_SOURCE
    slli    bits, bits, 1
    xor_top_bit X0, tmp0
    addi    bits_left, bits_left, -1
    bnez    bits_left, .Lbit_taken
    permute ISAP_ROUNDS_KEY
    jr      rekey_return

/* X = the 16 bytes at `in` || X2 || 0* */
start:
    read_lanes X0, X1
    clear   X3, X4
    jr      step_return

absorb_input:
    absorb  ISAP_ROUNDS_HASH, ISAP_ROUNDS_HASH, link next_lane
    jr      step_return

    .balign 4
next_lane:
    read_data
    ret

save_first_bytes:
    lane_to_bytes DATA, X0
    for_words sw, FIRST_BYTES, data_first, data_second
    lane_to_bytes DATA, X1
    for_words sw, (FIRST_BYTES+8), data_first, data_second
    ret

    gather_bytes
    permutation
    scatter_bytes 1
    bare_permutation
