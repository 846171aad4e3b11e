/* Generated from src/ascon/rv32_small/kernel.inc. Do not edit. */
/* What the small modes share: the state in memory, and a permutation with one round of code.
 *
 * The state is five 64-bit lanes at sp, lane 2 complemented, so the modes can work on it a byte at
 * a time. The permutation clobbers a0-a7, t1-t4, s0 and s1. Before it includes this file, the mode
 * defines LOCAL_BYTES, MODE_REGISTERS (the callee-saved registers that it uses) and `resume` (the
 * permutation's link register).
 */

#include "target.inc"
#include "params.h"

#define STATE_BYTES 40
#define PAD_BYTE (1 << (7 * ASCON_BIG_ENDIAN))

#include "looped.inc"
#include "round.inc"

#define SAVED_REGISTERS ra, s0, s1, MODE_REGISTERS
    .set .Lframe_bytes, LOCAL_BYTES
    .irp register, SAVED_REGISTERS
    .set .Lframe_bytes, .Lframe_bytes + 4
    .endr
    .set .Lframe_bytes, (.Lframe_bytes + 15) & -16

.macro enter_frame
    addi    sp, sp, -.Lframe_bytes
    for_words sw, LOCAL_BYTES, SAVED_REGISTERS
.endm

.macro leave_frame
    for_words lw, LOCAL_BYTES, SAVED_REGISTERS
    addi    sp, sp, .Lframe_bytes
    ret
.endm

/* permute_full runs 12 rounds; permute_from those that `constant` says. Both return to `resume`. */
.macro rounds_on_stack
    begin_part permutation
    rounds_entry permute_full
    li      constant, FIRST_CONSTANT(12)
    rounds_entry permute_from
    for_words lw, 0, X0, X1, X2, X3, X4
    .balign 4                           /* a jump to a misaligned instruction costs a cycle */
.Lround:
    round
    addi    tmp0, constant, -FIRST_CONSTANT(0)
    bnez    tmp0, .Lround
    for_words sw, 0, X0, X1, X2, X3, X4
    jr      resume
    end_part
.endm

.macro permutation
    place_rounds rounds_on_stack
.endm

.macro permute rounds
    .if \rounds == 12
    link    permute_full, resume
    .else
    li      constant, FIRST_CONSTANT(\rounds)
    link    permute_from, resume
    .endif
.endm

/* dst = the address of byte `position` of the state. */
.macro state_byte_address dst, position
#if ASCON_BIG_ENDIAN
    begin_part byte_order
    xori    \dst, \position, 7
    end_part
    add     \dst, \dst, sp
#else
    add     \dst, \position, sp
#endif
.endm

/* erase zeroes the tmp1 bytes at tmp0, and erase_state the state. Both leave tmp1 = -1. */
.macro erase_subroutines
erase_state:
    mv      tmp0, sp
    li      tmp1, STATE_BYTES
erase:
    addi    tmp1, tmp1, -1
    bltz    tmp1, .Lerased
    sb      zero, 0(tmp0)
    addi    tmp0, tmp0, 1
    j       erase
.Lerased:
    ret
.endm

/* Stores a constant lane in a state that is zero there. */
.macro store_lane_constant offset, value
    .irp word, 0, 1
    .set .Lword, ((\value) >> (32 * \word)) & 0xffffffff
    .if .Lword
    li      tmp0, .Lword
    sw      tmp0, (\offset + 4 * \word)(sp)
    .endif
    .endr
.endm

/* The state = IV || 0*. */
.macro start_from_iv
    link    erase_state
    for_words sw, 16, tmp1, tmp1
    store_lane_constant 0, ASCON_IV
.endm

/* Erases the state, and the copy in the registers by permuting the zeros. */
.macro erase_secrets
    link    erase_state
    permute 1
.endm

#include "bare_permutation.inc"
