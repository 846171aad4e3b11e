/* Generated from src/ascon/rv32e/bare_permutation.inc. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it. */

#define TIMES LEFT
#define FIRST_ROUND LIMIT

/* Copies the state between the frame and the bytes at `out`. */
.macro copy_state from, to
    li      position, STATE_BYTES
1:  addi    position, position, -1
    locate  1
    add     in, out, position
    lbu     tmp0, 0(\from)
    sb      tmp0, 0(\to)
    bnez    position, 1b
.endm

.macro bare_permutation
    .section .text.ascon_permute, "ax", %progbits
    .balign 2

/* (a0 state, a1 rounds, a2 times) */
function crypto_permute
    .irp rounds, 6, 8, 12
    .if ASCON_USES_ROUNDS(\rounds)
    li      tmp0, \rounds
    li      a3, FIRST_CONSTANT(\rounds)
    beq     a1, tmp0, .Loffered
    .endif
    .endr
    li      a0, -1
    ret
.Loffered:
    enter_frame
    sw      a0, OUT(sp)
    for_words sw, TIMES, a2, a3
    copy_state in, cell
    load_state
    xor_lane_constant X2, -1
    j       .Lcount_down
.Lagain:
    addi    tmp0, tmp0, -1
    sw      tmp0, TIMES(sp)
    run_rounds
.Lcount_down:
    lw      tmp0, TIMES(sp)
    lw      constant, FIRST_ROUND(sp)
    bnez    tmp0, .Lagain
    xor_lane_constant X2, -1
    store_state
    lw      out, OUT(sp)
    copy_state cell, in
    erase_lanes 0
    li      a0, 0
    restore_and_return
end_function crypto_permute
.endm
