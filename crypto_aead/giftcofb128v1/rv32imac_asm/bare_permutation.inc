/* Generated from src/common/rv32/wide/bare_permutation.inc. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it. */

/* Does nothing unless a7 asks for these rounds. */
.macro repeat_permutation rounds, permute
    li      tmp0, \rounds
    bne     a7, tmp0, .Lother_rounds\@
    beqz    length, .Lpermuted
    .balign 4
.Lagain\@:
    \permute
    addi    length, length, -1
    bnez    length, .Lagain\@
    j       .Lpermuted
.Lother_rounds\@:
.endm

.macro bare_permutation
    .section .text.bare_permutation, "ax", %progbits
    .balign 4

/* (a0 state, a1 rounds, a2 times) */
function crypto_permute
    enter_frame
    mv      a7, a1
    mv      length, a2
    mv      in, out
    read_words STATE
    convert_state
    for_each_permutation repeat_permutation
    li      a0, -1
    j       .Lleave_permute
.Lpermuted:
    convert_state
    write_words STATE
    li      a0, 0
.Lleave_permute:
    restore_and_return
end_function crypto_permute
.endm
