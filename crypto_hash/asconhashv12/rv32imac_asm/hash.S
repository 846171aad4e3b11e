/* Generated from src/ascon/rv32/hash.S. Do not edit. */
/* Ascon hashing for RV32, with the state in registers from start to digest.
 *
 *   s0-s9    X0..X4, the state        a0  out          a6  length or limit
 *   a2-a5    DATA, tmp0, tmp1         a1  in           t1  resume
 *   t0, t2, s10, s11  conversion masks
 *
 * The stack holds only the caller's registers.
 */

#define LOCAL_BYTES 0

#include "kernel.inc"

.macro squeeze_word word
    store_word \word, 0, bytes
    addi    out, out, 4
.endm

.macro squeeze_byte word
    srl     tmp0, \word, byte_shift
    sb      tmp0, 0(out)
    addi    out, out, 1
.endm

    .section .text.ascon_hash, "ax", %progbits
    .balign 4

/* (a0 out, a1 in, a2:a3 inlen) */
function crypto_hash
    addi    sp, sp, -FRAME_BYTES
    mv      length, a2
    save_registers

    /* p^a(IV || 0*) is a constant. */
    set_lane X0, ASCON_START_0
    set_lane X1, ASCON_START_1
    set_lane X2, (~ASCON_START_2)
    set_lane X3, ASCON_START_3
    set_lane X4, ASCON_START_4

    absorb  ASCON_ROUNDS_B
    permute ASCON_ROUNDS_A

    li      length, CRYPTO_BYTES
    output_stream store_lane, squeeze_word, squeeze_byte, ASCON_ROUNDS_B, out

    li      a0, 0
    restore_and_return
end_function crypto_hash

    gather_subroutine
    permutation
