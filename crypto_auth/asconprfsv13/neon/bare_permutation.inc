/* Generated from src/ascon/neon/bare_permutation.inc. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it. */

.macro bare_permutation
    .section .text.ascon_permute, "ax", %progbits
    .balign 4

/* The rounds are in `key`, and the times in `length`. */
function crypto_permute
    enter_frame
    take_permute_arguments
    prepare_constants
    mov     in, out
    .irp lane, X0, X1, X2, X3, X4
    load_lane \lane, in
    .endr
    lane_not X2, X2
    .irp rounds, 6, 8, 12
    .if ASCON_USES_ROUNDS(\rounds)
    cmp     key, #\rounds
    beq     .Ltest_\rounds
    .endif
    .endr
    mov     result, #-1
    b       .Lleave_permute

    .irp rounds, 6, 8, 12
    .if ASCON_USES_ROUNDS(\rounds)
.Lagain_\rounds:
    permute \rounds
.Ltest_\rounds:
    subs    length, length, #1
    bhs     .Lagain_\rounds
    b       .Lpermuted
    .endif
    .endr

.Lpermuted:
    lane_not X2, X2
    .irp lane, X0, X1, X2, X3, X4
    store_lane \lane, out
    .endr
    mov     result, #0
.Lleave_permute:
    erase_scratch
    leave_frame
end_function crypto_permute
.endm
