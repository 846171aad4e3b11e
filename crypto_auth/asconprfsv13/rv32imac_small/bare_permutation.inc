/* Generated from src/ascon/rv32_small/bare_permutation.inc. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it.
 *
 *   t5  the caller's state      t6  how many more times      s2  the first round's constant
 */

/* Copies each byte from `from` to `to`: a0 points into the caller's state, a1 into ours. */
.macro copy_state from, to
    li      a2, STATE_BYTES
.Lcopy_byte\@:
    addi    a2, a2, -1
    add     a0, t5, a2
    state_byte_address a1, a2
    lbu     tmp0, 0(\from)
    andi    tmp1, a2, -8
    addi    tmp1, tmp1, -16
    seqz    tmp1, tmp1
    neg     tmp1, tmp1                  /* all ones in lane 2 */
    xor     tmp0, tmp0, tmp1
    sb      tmp0, 0(\to)
    bnez    a2, .Lcopy_byte\@
.endm

.macro bare_permutation
    .section .text.ascon_permute, "ax", %progbits
    .balign 4

/* (a0 state, a1 rounds, a2 times) */
function crypto_permute
    .irp rounds, 6, 8, 12
    .if ASCON_USES_ROUNDS(\rounds)
    li      tmp0, \rounds
    li      tmp1, FIRST_CONSTANT(\rounds)
    beq     a1, tmp0, .Loffered
    .endif
    .endr
    li      a0, -1
    ret
.Loffered:
    enter_frame
    mv      t5, a0
    mv      t6, a2
    mv      s2, tmp1
    copy_state a0, a1
    beqz    t6, .Lpermuted
.Lagain:
    mv      constant, s2
    jal     resume, permute_from
    addi    t6, t6, -1
    bnez    t6, .Lagain
.Lpermuted:
    copy_state a1, a0
    /* As erase_secrets, whose short calls may not reach from this section. */
    jal     erase_state
    jal     resume, permute_full
    li      a0, 0
    leave_frame
end_function crypto_permute
.endm
