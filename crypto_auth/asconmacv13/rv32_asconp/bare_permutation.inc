/* Generated from src/ascon/rv32/bare_permutation.inc. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it. */

.macro for_state_lanes step, access
    \step   X0, 0, \access
    \step   X1, 8, \access
    \step   X2, 16, \access
    \step   X3, 24, \access
    \step   X4, 32, \access
.endm

.macro load_state_lane a, b, offset, access
    load_lane \offset, \access
    copy_lane \a, \b, DATA
.endm

.macro flip_lane2
    xor_lane_constant X2, LANE2_FLIP
.endm

/* Does nothing unless `mode0` asks for these rounds. */
.macro repeat_permutation rounds, done
    li      tmp0, \rounds
    bne     mode0, tmp0, .Lother_rounds\@
    beqz    length, \done
    .balign 4
.Lagain\@:
    permute \rounds
    addi    length, length, -1
    bnez    length, .Lagain\@
    j       \done
.Lother_rounds\@:
.endm

.macro bare_permutation
    .section .text.ascon_permute, "ax", %progbits
    .balign 4

/* (a0 state, a1 rounds, a2 times) */
function crypto_permute
    enter_frame
    mv      mode0, a1
    mv      length, a2
    mv      in, out
    for_state_lanes load_state_lane, bytes
    flip_lane2
    .irp rounds, 6, 8, 12
    .if ASCON_USES_ROUNDS(\rounds)
    repeat_permutation \rounds, .Lpermuted
    .endif
    .endr
    li      a0, -1
    j       .Lleave_permute
.Lpermuted:
    flip_lane2
    for_state_lanes store_lane, bytes
    li      a0, 0
.Lleave_permute:
    restore_and_return
end_function crypto_permute
.endm
