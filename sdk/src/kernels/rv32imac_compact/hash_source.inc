/* Generated from src/ascon/rv32_compact/hash.S. Do not edit. */
/* Ascon hashing for RV32, with looped rounds and the state in registers.
 *
 *   a0-a2, a6, a7, s0, s1, t1-t3  X0..X4      t5  in, then out       t0  threshold
 *   a3-a5  scratch and DATA                   t6  length             s3  absorb_return, or
 *   t4, s2  constant, last_constant                                      the mask of a byte swap
 */

#define in t5
#define out t5
#define length t6
#define threshold t0
#define absorb_return s3
#define MODE_REGISTERS ASCON_CUSTOMIZED
#define LANE_REGISTER s3 /* a customized hash is little-endian, and needs none */

#define OUTPUT 0
#define MESSAGE 8
#define LOCAL_BYTES (8 + 8 * ASCON_CUSTOMIZED)

#include "kernel.inc"
#include "customization.inc"
#include "sponge.inc"

/* X = p^a(IV || 0*), which is a constant. */
.macro start_sponge
    prepare_rounds
    set_lane X0, ASCON_START_0
    set_lane X1, ASCON_START_1
    set_lane X2, (~ASCON_START_2)
    set_lane X3, ASCON_START_3
    set_lane X4, ASCON_START_4
.endm

.macro squeeze_and_return
    for_words lw, OUTPUT, out, length
    set_threshold out
    j       .Lsqueeze_lane
    squeeze ASCON_ROUNDS_B, 0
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
    for_words sw, OUTPUT, a0, a1, a3, a4
    mv      in, a6
    mv      length, a7
    start_sponge

    /* The string's length in bits is a block of its own, and the string follows in the same loop. */
    set_threshold in
    slli    data_a, length, 3
    li      data_b, 0
    link    .Lconvert_data, absorb_return
    for_words lw, MESSAGE, in, length
    link    absorb_input, absorb_return
    squeeze_and_return
end_function crypto_cxof

absorb_input:
    absorb  ASCON_ROUNDS_B, ASCON_ROUNDS_A, read_data
    jr      absorb_return

#else

/* (a0 out, a1 in, a2:a3 inlen) */
function crypto_hash
    mv      in, a1
    mv      length, a2
    li      a1, CRYPTO_BYTES
.Lhash:
    enter_frame
    for_words sw, OUTPUT, a0, a1
    start_sponge
    absorb  ASCON_ROUNDS_B, ASCON_ROUNDS_A, read_data
    squeeze_and_return
end_function crypto_hash

#endif

    gather_bytes
    permutation
    scatter_bytes 0
    bare_permutation

#if ASCON_EXTENDABLE
    .section .text.ascon_xof, "ax", %progbits
    .balign 2

/* (a0 out, a1:a2 outlen, a3 in, a4:a5 inlen) */
function crypto_xof
    mv      in, a3
    mv      length, a4
    j       .Lhash
end_function crypto_xof
#endif
