/* Generated from src/ascon/rv32_compact/kernel.S. Do not edit. */
/* The compact kernel for RV32. block_loop.inc has the registers, and besides:
 *
 *   t0  stream_left      s2  last_constant      s5  the mask of a byte swap
 */

#define stream_left t0
#define MODE_REGISTERS 2
#define LANE_REGISTER s5
#define STORED_STATE 0
#define LOCAL_BYTES 4

#include "kernel.inc"

.macro begin_stream
    enter_frame
    prepare_rounds
.endm

.macro stream_rounds
    run_rounds
.endm

.macro end_stream
    li      a0, 0
    restore_and_return
.endm

#include "block_loop.inc"

    permutation
