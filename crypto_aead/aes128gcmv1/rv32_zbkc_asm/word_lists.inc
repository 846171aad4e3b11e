/* Generated from src/common/rv32/word_lists.inc. Do not edit. */
/* Lists of registers, and the consecutive words of memory that go with them. */

#include "wipe.inc"

/* Applies `step register, offset` to each. */
.macro for_words step, offset, registers:vararg
    .set .Loffset, \offset
    .irp register, \registers
    \step   \register, .Loffset
    .set .Loffset, .Loffset + 4
    .endr
.endm

.macro from_frame register, offset
    lw      \register, (\offset)(sp)
.endm

.macro to_frame register, offset
    sw      \register, (\offset)(sp)
.endm

/* Clobbers tmp0. */
.macro add_from_frame register, offset
    lw      tmp0, (\offset)(sp)
    add     \register, \register, tmp0
.endm
