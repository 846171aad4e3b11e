/* Generated from src/ascon/rv32_looped/block_loop.inc. Do not edit. */
/* crypto_blocks for the RV32 kernels with one round of code. It takes word-aligned blocks.
 *
 *   a0-a2, a6, a7, s0, s1, t1-t3  X0..X4      t5  stream_in       s3  step
 *   a3  scratch      a4, a5  LANE             t6  stream_out      s4  first_constant
 *   t4  constant
 *
 * The including file names stream_left and the slot STORED_STATE, and says how to call the rounds.
 */

#include "kernel_interface.h"

#define step s3
#define first_constant s4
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
.macro for_stream_rate operation, base
    \operation X0, 0, \base
#if ASCON_RATE >= 16
    \operation X1, 8, \base
#endif
#if ASCON_RATE == 32
    \operation X2, 16, \base
    \operation X3, 24, \base
#endif
    addi    \base, \base, ASCON_RATE
.endm

.macro for_stream_state operation, base
    \operation X0, 0, \base
    \operation X1, 8, \base
    \operation X2, 16, \base
    \operation X3, 24, \base
    \operation X4, 32, \base
.endm

    .section .text.ascon_blocks, "ax", %progbits
    .balign 4

/* (a0 out, a1 in, a2 length, a3 state, a4 step, a5 rounds) */
function crypto_blocks
    begin_stream
    sw      a3, STORED_STATE(sp)
    mv      stream_out, a0
    mv      stream_in, a1
    mv      stream_left, a2
    mv      step, a4
    first_constant_of first_constant, a5, a4
    mv      tmp2, a3
    for_stream_state read_stream_lane, tmp2
    xor_lane_constant X2, -1

.Lblock:
    blez    step, .Lwithout_input
#if ASCON_DUPLEX
    addi    tmp0, step, -STEP_DECRYPT
    beqz    tmp0, .Ldecrypt
    for_stream_rate absorb_stream_lane, stream_in
    addi    tmp0, step, -STEP_ABSORB
    beqz    tmp0, .Lpermute
#else
    for_stream_rate absorb_stream_lane, stream_in
    j       .Lpermute
#endif
.Lwithout_input:
#if ASCON_RATE < 32
    beqz    step, .Lpermute
    for_stream_rate write_stream_lane, stream_out
#endif
.Lpermute:
    mv      constant, first_constant
    stream_rounds
    addi    stream_left, stream_left, -ASCON_RATE
    bnez    stream_left, .Lblock

    xor_lane_constant X2, -1
    lw      stream_out, STORED_STATE(sp)
    for_stream_state write_stream_lane, stream_out
    end_stream

#if ASCON_DUPLEX
.Ldecrypt:
    for_stream_rate decrypt_stream_lane, stream_out
    addi    stream_in, stream_in, ASCON_RATE
    j       .Lpermute
#endif
end_function crypto_blocks
