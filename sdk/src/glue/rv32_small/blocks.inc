/* Whole blocks of a stream, after a small mode, on the lanes of the compact kernel.
 * s2 counts the bytes that are left, and ra holds the mask of a byte swap. */

#define stream_left s2
#define LANE_REGISTER ra
#define STORED_STATE STATE_BYTES
#define STEP (STATE_BYTES + 4)

#undef PAD_BYTE
#include "../../kernels/rv32imac_compact/lanes.inc"
#include "../../kernels/rv32imac_compact/lane_ops.inc"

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

#include "../rv32_looped_blocks.inc"
