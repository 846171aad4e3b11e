/* Generated from src/common/rv32/frame.inc. Do not edit. */
/* The stack frame. It holds the first SAVED_REGISTERS of ra, s0, s1, ... and LOCAL_BYTES. */

.macro for_saved_registers op, offset
    .set .Lslot, 0
    .irp register, ra, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11
    .if .Lslot < SAVED_REGISTERS
    \op     \register, (\offset + 4 * .Lslot)(sp)
    .endif
    .set .Lslot, .Lslot + 1
    .endr
.endm

#ifndef ARGUMENT_BYTES
#define ARGUMENT_BYTES 0
#endif

/* The mode's own LOCAL_BYTES are at sp, the saved registers above them, and ARGUMENT_BYTES last. */
#define FRAME_BYTES ((LOCAL_BYTES + 4 * SAVED_REGISTERS + ARGUMENT_BYTES + 15) & -16)

/* Keeps the arguments. */
.macro save_registers
    for_saved_registers sw, LOCAL_BYTES
    load_constants
.endm

.macro enter_frame
    addi    sp, sp, -FRAME_BYTES
    save_registers
.endm

.macro clear registers:vararg
    .irp register, \registers
    li      \register, 0
    .endr
.endm

.macro restore_and_return
    clear   CLEARED_ON_RETURN
    for_saved_registers lw, LOCAL_BYTES
    addi    sp, sp, FRAME_BYTES
    ret
.endm
