/* Whole blocks of a stream, on the macros of the unrolled mode that precedes this file.
 *
 *   s0-s9    X0..X4, the state        a0  out          a6  length or limit
 *   a2-a5    DATA, tmp0, tmp1         a1  in           a7  decrypting: all ones, or 0
 *   t3       stored_state             t4  step         t1  resume
 *   t5       input                    t0, t2, s10, s11  conversion masks
 */

#define stored_state mode0
#define step mode1
#define input mode2

.macro load_stored_lane a, b, offset, access
    load_word \a, (\offset+OFFSET_A), \access
    load_word \b, (\offset+OFFSET_B), \access
    lane_from_bytes \a, \b
.endm

    .section .text.ascon_stream, "ax", %progbits
    .balign 4

/* (a0 out, a1 in, a2 length: one or more whole blocks, a3 state, a4 step) */
function crypto_blocks
    enter_frame
    mv      input, in
    mv      length, a2
    mv      stored_state, a3
    mv      step, a4
    mv      in, stored_state
    for_state_lanes load_stored_lane, words
    flip_lane2
    mv      in, input
    bgtz    step, .Lstream_data
    beqz    step, .Lstream_rounds_b
    permute ASCON_ROUNDS_A
.Lstreamed:
    flip_lane2
    mv      out, stored_state
    for_state_lanes store_lane, words
    restore_and_return

.Lstream_rounds_b:
    permute ASCON_ROUNDS_B
    j       .Lstreamed

.Lstream_data:
    addi    step, step, -STEP_ENCRYPT
    bltz    step, .Lstream_absorb
#ifdef CRYPTO_KEYBYTES
    neg     decrypting, step
    begin_blocks in, .Lstreamed
    duplex_blocks .Lstreamed
#else
    whole_blocks store_lane, ASCON_ROUNDS_B, out
    j       .Lstreamed
#endif

.Lstream_absorb:
    whole_blocks absorb_lane, ASCON_ROUNDS_B, in
    j       .Lstreamed
end_function crypto_blocks
