/* Whole blocks of a stream, after a compact mode. t0 counts the bytes that are left. */

#define stream_left t0
#define STORED_STATE 0
#define STEP 4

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

#include "../rv32_looped_blocks.inc"
