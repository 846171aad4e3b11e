/* Generated from src/ascon/rv32/hash.S. Do not edit. */
/* Ascon hashing for RV32, with the state in registers from start to digest.
 *
 *   s0-s9    X0..X4, the state        a0  out          a6  length or limit
 *   a2-a5    DATA, tmp0, tmp1         a1  in           t1  resume
 *   t3       out_length               t4-t6  customized only: the message, and a link
 *   t0, t2, s10, s11  conversion masks
 *
 * With asconp the registers differ: see registers.inc.
 * The stack holds only the caller's registers.
 */

#define LOCAL_BYTES 0
#define MODE_REGISTERS (1 + 3 * ASCON_CUSTOMIZED)

#include "kernel.inc"
#include "customization.inc"

#define out_length mode0
#define message mode1
#define message_length mode2
#define absorb_return mode3

.macro squeeze_word word
    store_word \word, 0, bytes
    addi    out, out, 4
.endm

.macro squeeze_byte word
    srl     tmp0, \word, byte_shift
    sb      tmp0, 0(out)
    addi    out, out, 1
.endm

/* p^a(IV || 0*) is a constant. */
.macro start_sponge
    set_lane X0, ASCON_START_0
    set_lane X1, ASCON_START_1
    set_lane X2, (ASCON_START_2^LANE2_FLIP)
    set_lane X3, ASCON_START_3
    set_lane X4, ASCON_START_4
.endm

.macro squeeze_and_return
#if ASCON_EXTENDABLE || ASCON_CUSTOMIZED
    beqz    out_length, .Lsqueezed
    mv      length, out_length
    output_stream store_lane, squeeze_word, squeeze_byte, ASCON_ROUNDS_B, out
.Lsqueezed:
#else
    /* No permutation follows the last lane. */
    li      length, CRYPTO_BYTES - ASCON_RATE
    whole_blocks store_lane, ASCON_ROUNDS_B, out
    store_lane X0, 0, bytes
#endif
    li      a0, 0
    restore_and_return
.endm

    .section .text.ascon_hash, "ax", %progbits
    .balign 4

#if ASCON_CUSTOMIZED

/* (a0 out, a1:a2 outlen, a3 in, a4:a5 inlen, a6 cs, a7:stack cslen) */
function crypto_cxof
    refuse_long_customization a7, 0
    enter_frame
    mv      out_length, a1
    mv      message, a3
    mv      message_length, a4
    mv      in, a6
    mv      length, a7
    start_sponge

    /* The string's length in bits is a block of its own, before the string. */
    slli    data_first, length, 3
    li      data_second, 0
    link    data_from_bytes
    xor_lane X0, DATA
    permute ASCON_ROUNDS_A
    jal     absorb_return, absorb_padded

    mv      in, message
    mv      length, message_length
    jal     absorb_return, absorb_padded
    squeeze_and_return
end_function crypto_cxof

absorb_padded:
    absorb  ASCON_ROUNDS_B
    permute_and_return ASCON_ROUNDS_A, absorb_return

#else

/* (a0 out, a1 in, a2:a3 inlen) */
function crypto_hash
    enter_frame
#if ASCON_EXTENDABLE
    li      out_length, CRYPTO_BYTES
#endif
    mv      length, a2
.Lhash:
    start_sponge
    absorb  ASCON_ROUNDS_B
    permute ASCON_ROUNDS_A
    squeeze_and_return
end_function crypto_hash

#endif

    gather_subroutine
    permutation
    bare_permutation

#if ASCON_EXTENDABLE
    .section .text.ascon_xof, "ax", %progbits
    .balign 2

/* (a0 out, a1:a2 outlen, a3 in, a4:a5 inlen) */
function crypto_xof
    enter_frame
    mv      out_length, a1
    mv      in, a3
    mv      length, a4
    j       .Lhash
end_function crypto_xof
#endif
