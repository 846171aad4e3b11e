/* The kernel for RV32E. It takes word-aligned blocks. The state fills the registers, as rounds.inc
 * has them, so the arguments stay in the frame.
 */

#define STORED_STATE LIMIT
#define STEP STATE_RETURN
#define FIRST_ROUND STEP_RETURN
#define LOCAL_BYTES MODE_WORDS

#include "kernel_interface.h"
#include "kernel.inc"

#define STORED_WORDS \
    IN_MEMORY(x0a, x0b), IN_MEMORY(x1a, x1b), IN_MEMORY(x2a, x2b), IN_MEMORY(x3a, x3b), \
    IN_MEMORY(x4a, x4b)

    .section .text.ascon_blocks, "ax", %progbits
    .balign 2

/* (a0 out, a1 in, a2 length, a3 state, a4 step, a5 rounds) */
function crypto_blocks
    addi    sp, sp, -FRAME_BYTES
    for_saved_registers sw, LOCAL_BYTES
    first_constant_of a5, a5, s0
    for_words sw, OUT, a0, a1, a2, a3, a4, a5 /* OUT, IN, LEFT, STORED_STATE, STEP, FIRST_ROUND */
    mv      tmp0, a3
    for_words_at lw, 0, tmp0, STORED_WORDS
    convert STORED_WORDS
    xor_lane_constant X2, -1

.Lblock:
    convert RATE_WORDS
    lw      tmp0, IN(sp)
    addi    tmp1, tmp0, ASCON_RATE
    sw      tmp1, IN(sp)
    lw      tmp1, STEP(sp)
    blez    tmp1, .Lwithout_input
#if ASCON_DUPLEX
    addi    tmp1, tmp1, -STEP_DECRYPT
    beqz    tmp1, .Ldecrypt
#endif
    for_rate_words absorb_word
#if ASCON_RATE == 32
    absorb_word x2a, 16
    absorb_word x2b, 20
    absorb_word x3a, 24
    absorb_word x3b, 28
#endif
    lw      tmp1, STEP(sp)
    addi    tmp1, tmp1, -STEP_ABSORB
.Lwithout_input:
    beqz    tmp1, .Lpermute
    lw      tmp1, OUT(sp)
    for_rate_words output_word
.Lwritten:
    addi    tmp1, tmp1, ASCON_RATE
    sw      tmp1, OUT(sp)
.Lpermute:
    convert RATE_WORDS
    lw      constant, FIRST_ROUND(sp)
    run_rounds
    lw      tmp0, LEFT(sp)
    addi    tmp0, tmp0, -ASCON_RATE
    sw      tmp0, LEFT(sp)
    bnez    tmp0, .Lblock

    xor_lane_constant X2, -1
    convert STORED_WORDS
    lw      tmp0, STORED_STATE(sp)
    for_words_at sw, 0, tmp0, STORED_WORDS
    li      a0, 0
    restore_and_return

#if ASCON_DUPLEX
.Ldecrypt:
    lw      tmp1, OUT(sp)
    sw      x4a, LANE(4)(sp)
    for_rate_words decrypt_word
    lw      x4a, LANE(4)(sp)
    sw      zero, LANE(4)(sp)
    j       .Lwritten
#endif
end_function crypto_blocks

    permutation
