/* Generated from src/ascon/rv32/kernel.S. Do not edit. */
/* The kernel for RV32 with the state in registers and the rounds unrolled. It takes any alignment.
 *
 *   s0-s9    X0..X4, the state        a0  out          a6  length or limit
 *   a2-a5    DATA, tmp0, tmp1         a1  in           a7  decrypting: all ones, or 0
 *   t3       stored_state             t4  step         t1  resume
 *   t5       input                    t6  first_round  t0, t2, s10, s11  conversion masks
 *
 * With asconp the registers differ: see registers.inc.
 */

#define decrypting mode4
#define MODE_REGISTERS 5
#define LOCAL_BYTES 0

#include "kernel_interface.h"
#include "kernel.inc"
#include "duplex.inc"

#define stored_state mode0
#define step mode1
#define input mode2
#define first_round mode3
#if PERMUTATION_IS_INLINE
#define resume byte_shift
#endif

.macro load_stored_lane a, b, offset, access
    load_word \a, (\offset+OFFSET_A), \access
    load_word \b, (\offset+OFFSET_B), \access
    lane_from_bytes \a, \b
.endm

.macro keep_lane a, b, offset, access
.endm

/* The permutation returns to the top of the loop, which saves a jump. */
.macro for_each_block operation, access, cursor, follower
    lla     resume, .Lnext_block\@
    .balign 4
.Lnext_block\@:
    bltu    limit, \cursor, .Lstore_state
    for_rate_lanes \operation, \access
#if ASCON_RATE == 32
    \operation X1, 8, \access
    \operation X2, 16, \access
    \operation X3, 24, \access
#endif
    advance_block \cursor, \follower
    jr      first_round
.endm

.macro by_alignment operation, cursor
    add     limit, length, \cursor
    branch_if_misaligned .Lby_bytes\@, \cursor
    for_each_block \operation, words, \cursor
.Lby_bytes\@:
    for_each_block \operation, bytes, \cursor
.endm

    .section .text.ascon_blocks, "ax", %progbits
    .balign 4

/* (a0 out, a1 in, a2 length, a3 state, a4 step, a5 rounds) */
function crypto_blocks
    enter_frame
    mv      input, in
    addi    length, a2, -ASCON_RATE
    mv      stored_state, a3
    mv      step, a4
    .irp rounds, 12, 8, 6, 1
    .if ASCON_USES_ROUNDS(\rounds)
    lla     first_round, permute_\rounds
    addi    a2, a5, -\rounds
    beqz    a2, .Lload_state
    .endif
    .endr
.Lload_state:
    mv      in, stored_state
    for_state_lanes load_stored_lane, words
    flip_lane2
    mv      in, input
    bgtz    step, .Lwith_input
#if ASCON_RATE < 32
    bltz    step, .Lsqueeze
#endif
    li      in, 0
    for_each_block keep_lane, words, in

.Lstore_state:
    flip_lane2
    mv      out, stored_state
    for_state_lanes store_lane, words
    restore_and_return

#if ASCON_RATE < 32
.Lsqueeze:
    by_alignment store_lane, out
#endif

.Lwith_input:
#if ASCON_DUPLEX
    addi    step, step, -STEP_ENCRYPT
    bltz    step, .Labsorb
    neg     decrypting, step
    add     limit, length, in
    branch_if_misaligned .Lmisaligned, in, out
    bnez    decrypting, .Ldecrypt
    for_each_block encrypt_lane, words, in, out
.Ldecrypt:
    for_each_block decrypt_lane, words, in, out
.Lmisaligned:
    for_each_block duplex_lane, bytes, in, out
.Labsorb:
#endif
    by_alignment absorb_lane, in
end_function crypto_blocks

#if PERMUTATION_IS_INLINE
    .irp rounds, 12, 8, 6, 1
    .if ASCON_USES_ROUNDS(\rounds)
permute_\rounds:
    permute_and_return \rounds, resume
    .endif
    .endr
#endif
    permutation
