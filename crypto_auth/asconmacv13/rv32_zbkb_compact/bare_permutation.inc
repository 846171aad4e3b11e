/* Generated from src/ascon/rv32_compact/bare_permutation.inc. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it.
 *
 *   in, out  the caller's state      t6  how many more times      t0  the first constant
 */

#define STATE_BYTES 40

/* X0..X3 = X1..X4, so that one loop can take each lane in turn. */
.macro shift_lanes
    copy_lane X0, X1
    copy_lane X1, X2
    copy_lane X2, X3
    copy_lane X3, X4
.endm

.macro bare_permutation
    .section .text.ascon_permute, "ax", %progbits
    .balign 4

/* (a0 state, a1 rounds, a2 times) */
function crypto_permute
    .irp rounds, 6, 8, 12
    .if ASCON_USES_ROUNDS(\rounds)
    li      tmp0, \rounds
    li      t0, FIRST_CONSTANT(\rounds)
    beq     a1, tmp0, .Loffered
    .endif
    .endr
    li      a0, -1
    ret
.Loffered:
    enter_frame
    prepare_rounds
    sw      a0, 0(sp)
    mv      in, a0
    mv      t6, a2
    addi    constant, in, STATE_BYTES
.Lload_lane:
    shift_lanes
    load_word FIRST(x4a, x4b), 0, bytes
    load_word SECOND(x4a, x4b), 4, bytes
    lane_from_bytes X4
    addi    in, in, 8
    bne     in, constant, .Lload_lane
    xor_lane_constant X2, -1

    beqz    t6, .Lpermuted
.Lagain:
    mv      constant, t0
    jal     permute_from
    addi    t6, t6, -1
    bnez    t6, .Lagain
.Lpermuted:

    xor_lane_constant X2, -1
    lw      out, 0(sp)
    addi    constant, out, STATE_BYTES
.Lstore_lane:
    lane_to_bytes X0, X0
    store_word FIRST(x0a, x0b), 0, bytes
    store_word SECOND(x0a, x0b), 4, bytes
    shift_lanes
    addi    out, out, 8
    bne     out, constant, .Lstore_lane
    li      a0, 0
    restore_and_return
end_function crypto_permute
.endm
