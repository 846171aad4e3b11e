/* Generated from src/common/rv32/permute_entry.inc. Do not edit. */
/* The start of the optional entry point for a permutation or block cipher of one round count.
 * Unused, the linker drops it. */

/* (a0 state, a1 rounds, a2 times) */
.macro permute_entry rounds
    .section .text.bare_permutation, "ax", %progbits
    .balign 4
function crypto_permute
    addi    a1, a1, -\rounds
    beqz    a1, .Lknown_rounds
    li      a0, -1
    ret
.Lknown_rounds:
    enter_frame
.endm
