/* Generated from src/ascon/rv32e/hash.S. Do not edit. */
/* Ascon hashing for RV32E. kernel.inc has the registers and the frame. */

#define OUTPUT MODE_WORDS
#define OUTPUT_LENGTH (MODE_WORDS + 4)
#define ZEROS (MODE_WORDS + 8)   /* a lane: the input while squeezing */
#define MESSAGE (MODE_WORDS + 8) /* until then, while the customization is absorbed */
#define LOCAL_BYTES (MODE_WORDS + 16)
#define BLOCK_ROUNDS ASCON_ROUNDS_B

#include "kernel.inc"
#include "bare_permutation.inc"
#include "customization.inc"

.macro after_output
.endm

/* X = p^a(IV || 0*), which is a constant. */
.macro start_sponge
    store_constant LANE(0), ASCON_START_0
    store_constant LANE(1), ASCON_START_1
    store_constant LANE(2), (~ASCON_START_2)
    store_constant LANE(3), ASCON_START_3
    store_constant LANE(4), ASCON_START_4
.endm

.macro squeeze_and_return
    for_words lw, OUTPUT, out, length
    sw      length, LEFT(sp)
    for_words sw, ZEROS, zero, zero
#if ASCON_ROUNDS_A != ASCON_ROUNDS_B
    li      constant, FIRST_CONSTANT(ASCON_ROUNDS_A)
    j       .Lsqueeze_lane
#endif
.Lsqueeze_more:
    li      constant, FIRST_CONSTANT(ASCON_ROUNDS_B)
.Lsqueeze_lane:
    addi    in, sp, ZEROS
    for_words sw, OUT, out, in
    link    permute_state
    link    mix_block
    lw      length, LEFT(sp)
    bnez    length, .Lsqueeze_more
    erase_lanes 0
    li      a0, 0
    restore_and_return
.endm

    .section .text.ascon_hash, "ax", %progbits
    .balign 4

#if ASCON_CUSTOMIZED

/* (a0 out, a1:a2 outlen, a3 in, a4:a5 inlen, stack cs and cslen) */
function crypto_cxof
    lw      t2, 4(sp)
    refuse_long_customization t2, 8
    enter_frame
    for_words sw, OUTPUT, a0, a1, a3, a4
    start_sponge

    /* The string's length in bits is a block of its own. */
    lw      tmp0, LANE(0)(sp)
    slli    tmp1, t2, 3
    xor     tmp0, tmp0, tmp1
    sw      tmp0, LANE(0)(sp)
    permute ASCON_ROUNDS_B
    for_words lw, FRAME_BYTES, in, length
    link    duplex
    permute ASCON_ROUNDS_A

    for_words lw, MESSAGE, in, length
    link    duplex
    squeeze_and_return
end_function crypto_cxof

#else

/* (a0 out, a1 in, a2:a3 inlen) */
function crypto_hash
    mv      length, a2
    li      a2, CRYPTO_BYTES
.Lhash:
    enter_frame
    for_words sw, OUTPUT, a0, a2
    start_sponge
    link    duplex
    squeeze_and_return
end_function crypto_hash

#endif

    mix_subroutines
    block_subroutines
    permutation
    bare_permutation

#if ASCON_EXTENDABLE
    .section .text.ascon_xof, "ax", %progbits
    .balign 2

/* (a0 out, a1:a2 outlen, a3 in, a4:a5 inlen) */
function crypto_xof
    mv      a2, a1
    mv      in, a3
    mv      length, a4
    j       .Lhash
end_function crypto_xof
#endif
