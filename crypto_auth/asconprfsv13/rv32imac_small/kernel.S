/* Generated from src/ascon/rv32_small/kernel.S. Do not edit. */
/* The smallest kernel for RV32, whose rounds keep the state on the stack. block_loop.inc has the
 * registers, and besides:
 *
 *   s2  stream_left      t0  resume      ra  the mask of a byte swap
 */

#define stream_left s2
#define resume t0
#define MODE_REGISTERS s2, s3, s4
#define LANE_REGISTER ra
#define STORED_STATE STATE_BYTES
#define LOCAL_BYTES 44

#include "kernel.inc"
#undef PAD_BYTE
#include "lanes.inc"
#include "lane_ops.inc"

.macro begin_stream
    enter_frame
    load_constants
.endm

/* The rounds read the state from the stack, and leave it both there and in the registers. */
.macro stream_rounds
    for_words sw, 0, X0, X1, X2, X3, X4
    jal     resume, permute_from
.endm

/* Erases the stack, and the registers by permuting the zeros. */
.macro end_stream
    li      a0, 0
    for_words sw, 0, a0, a0, a0, a0, a0, a0, a0, a0, a0, a0
    permute 1
    leave_frame
.endm

#include "block_loop.inc"

    permutation
