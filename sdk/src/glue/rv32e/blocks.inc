/* Whole, word-aligned blocks of a stream, in the registers of rounds.inc and the mode's frame. */

#define STORED_STATE LIMIT
#define STEP STATE_RETURN
#define STATE_WORDS \
    IN_MEMORY(x0a, x0b), IN_MEMORY(x1a, x1b), IN_MEMORY(x2a, x2b), IN_MEMORY(x3a, x3b), \
    IN_MEMORY(x4a, x4b)

    .section .text.ascon_stream, "ax", %progbits
    .balign 2

/* (a0 out, a1 in, a2 length: one or more whole blocks, a3 state, a4 step) */
function crypto_blocks
    addi    sp, sp, -FRAME_BYTES
    for_saved_registers sw, LOCAL_BYTES
    for_words sw, OUT, a0, a1, a2, a3, a4 /* OUT, IN, LEFT, STORED_STATE and STEP */
    mv      tmp0, a3
    for_words_at lw, 0, tmp0, STATE_WORDS
    convert STATE_WORDS
    xor_lane_constant X2, -1
    lw      tmp0, STEP(sp)
    li      constant, FIRST_CONSTANT(ASCON_ROUNDS_A)
    bltz    tmp0, .Lstream_rounds

.Lstream_block:
    convert RATE_WORDS
    lw      tmp0, IN(sp)
    beqz    tmp0, .Lstream_output
    addi    tmp1, tmp0, ASCON_RATE
    sw      tmp1, IN(sp)
#ifdef CRYPTO_KEYBYTES
    lw      tmp1, STEP(sp)
    addi    tmp1, tmp1, -STEP_DECRYPT
    beqz    tmp1, .Lstream_decrypt
#endif
    for_rate_words absorb_word
.Lstream_output:
    lw      tmp1, OUT(sp)
    beqz    tmp1, .Lstream_rounds_b
    for_rate_words output_word
.Lstream_written:
    addi    tmp1, tmp1, ASCON_RATE
    sw      tmp1, OUT(sp)
.Lstream_rounds_b:
    convert RATE_WORDS
    li      constant, FIRST_CONSTANT(ASCON_ROUNDS_B)
.Lstream_rounds:
    run_rounds
    lw      tmp0, LEFT(sp)
    addi    tmp0, tmp0, -ASCON_RATE
    sw      tmp0, LEFT(sp)
    bnez    tmp0, .Lstream_block

    xor_lane_constant X2, -1
    convert STATE_WORDS
    lw      tmp0, STORED_STATE(sp)
    for_words_at sw, 0, tmp0, STATE_WORDS
    li      a0, 0
    restore_and_return

#ifdef CRYPTO_KEYBYTES
.Lstream_decrypt:
    lw      tmp1, OUT(sp)
    sw      x4a, LANE(4)(sp)
    for_rate_words decrypt_word
    lw      x4a, LANE(4)(sp)
    sw      zero, LANE(4)(sp)
    j       .Lstream_written
#endif
end_function crypto_blocks
