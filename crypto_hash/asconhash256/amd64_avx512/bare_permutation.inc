/* Generated from src/ascon/lanes64/bare_permutation.inc. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it. */

.macro repeat_if_asked count
    .if ASCON_USES_ROUNDS(\count)
    jump_unless_int ARGUMENT(1), \count, .Lother\@
    jump_if_zero INDEX, .Lpermuted
.Lagain\@:
    permute \count
    count_down .Lagain\@
    jump    .Lpermuted
.Lother\@:
    .endif
.endm

.macro bare_permutation
    .section .text.ascon_permute, "ax", %progbits
    .balign 16

/* (state, rounds, times) */
function crypto_permute
    enter_frame
    recall  OUT, ARGUMENT(0)
    recall_unsigned INDEX, ARGUMENT(2)
    load_state OUT, 0
    repeat_if_asked 12
    repeat_if_asked 8
    repeat_if_asked 6
    finish  -1
.Lpermuted:
    store_state OUT
    finish  0
end_function crypto_permute
.endm
