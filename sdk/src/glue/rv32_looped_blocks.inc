/* Whole, word-aligned blocks of a stream, for the kernels with one round of code.
 *
 *   a0-a2, a6, a7, s0, s1, t1-t3  X0..X4      t5  stream_in, or 0      t4  constant
 *   a3  scratch      a4, a5  LANE             t6  stream_out, or 0
 *
 * The including file names stream_left and two slots of the frame, and says how to call the rounds.
 */

#define stream_in t5
#define stream_out t6
#define LANE tmp1, tmp2

.macro move_lane op, a, b, offset, base
    \op     \a, (\offset + 4 * ASCON_BIG_ENDIAN)(\base)
    \op     \b, (\offset + 4 - 4 * ASCON_BIG_ENDIAN)(\base)
.endm

.macro read_stream_lane a, b, offset, base
    move_lane lw, \a, \b, \offset, \base
    lane_from_bytes \a, \b
.endm

.macro write_stream_lane a, b, offset, base
#if LANES_ARE_BYTES
    move_lane sw, \a, \b, \offset, \base
#else
    lane_to_bytes LANE, \a, \b
    move_lane sw, LANE, \offset, \base
#endif
.endm

.macro absorb_stream_lane a, b, offset, base
    read_stream_lane LANE, \offset, \base
    xor_lane \a, \b, LANE
.endm

.macro decrypt_stream_lane a, b, offset, base
    lane_to_bytes LANE, \a, \b
    move_lane lw, \a, \b, \offset, stream_in
    xor_lane LANE, \a, \b
    move_lane sw, LANE, \offset, \base
    lane_from_bytes \a, \b
.endm

/* Also moves `base` on. */
.macro for_stream_rate step, base
    \step   X0, 0, \base
#if ASCON_RATE == 16
    \step   X1, 8, \base
#endif
    addi    \base, \base, ASCON_RATE
.endm

.macro for_stream_state step, base
    \step   X0, 0, \base
    \step   X1, 8, \base
    \step   X2, 16, \base
    \step   X3, 24, \base
    \step   X4, 32, \base
.endm

    .section .text.ascon_stream, "ax", %progbits
    .balign 4

/* (a0 out, a1 in, a2 length: one or more whole blocks, a3 state, a4 step) */
function crypto_blocks
    begin_stream
    sw      a3, STORED_STATE(sp)
    sw      a4, STEP(sp)
    mv      stream_out, a0
    mv      stream_in, a1
    mv      stream_left, a2
    mv      tmp2, a3
    li      constant, FIRST_CONSTANT(ASCON_ROUNDS_A)
    for_stream_state read_stream_lane, tmp2
    xor_lane_constant X2, -1
    bltz    a4, .Lstream_rounds         /* the step is still there: reading clobbers only a3 */

.Lstream_block:
    beqz    stream_in, .Lstream_output
#ifdef CRYPTO_KEYBYTES
    lw      tmp0, STEP(sp)
    addi    tmp0, tmp0, -STEP_DECRYPT
    beqz    tmp0, .Lstream_decrypt
#endif
    for_stream_rate absorb_stream_lane, stream_in
.Lstream_output:
    beqz    stream_out, .Lstream_rounds_b
    for_stream_rate write_stream_lane, stream_out
.Lstream_rounds_b:
    li      constant, FIRST_CONSTANT(ASCON_ROUNDS_B)
.Lstream_rounds:
    stream_rounds
    addi    stream_left, stream_left, -ASCON_RATE
    bnez    stream_left, .Lstream_block

    xor_lane_constant X2, -1
    lw      stream_out, STORED_STATE(sp)
    for_stream_state write_stream_lane, stream_out
    end_stream

#ifdef CRYPTO_KEYBYTES
.Lstream_decrypt:
    for_stream_rate decrypt_stream_lane, stream_out
    addi    stream_in, stream_in, ASCON_RATE
    j       .Lstream_rounds_b
#endif
end_function crypto_blocks
