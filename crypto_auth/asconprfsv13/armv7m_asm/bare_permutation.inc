/* Generated from src/ascon/armv7m/bare_permutation.inc. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it. */

#define STATE_BYTES 40
#define PERMUTE_LOCALS 48
#define CALLERS_STATE PERMUTE_LOCALS
#define ROUNDS (PERMUTE_LOCALS + 4)
#define TIMES (PERMUTE_LOCALS + 8)

.macro read_state
    read_into copy_lane, X0
    read_into copy_lane, X1
    read_into copy_lane, X2
    read_into copy_lane, X3
    read_into copy_lane, X4
.endm

.macro bare_permutation
    .section .text.ascon_permute, "ax", %progbits
    .balign 2

/* (r0 state, r1 rounds, r2 times) */
function crypto_permute
    .irp rounds, 6, 8, 12
    .if ASCON_USES_ROUNDS(\rounds)
    cmp     r1, #\rounds
    beq     .Loffered
    .endif
    .endr
    mov     r0, #-1
    bx      lr
.Loffered:
    save_registers
    push    {r0-r2}
    sub     sp, #PERMUTE_LOCALS
    start_reading CALLERS_STATE, STATE_BYTES
    read_state

    b       .Lcount
.Lagain:
    str     r1, [sp, #TIMES]
    .irp rounds, 6, 8, 12
    .if ASCON_USES_ROUNDS(\rounds)
    cmp     r0, #\rounds
    bne     .Lnot_\rounds
    permute_from_afar \rounds
    b       .Lcount
.Lnot_\rounds:
    .endif
    .endr
.Lcount:
    ldrd    r0, r1, [sp, #ROUNDS]
    subs    r1, r1, #1
    bcs     .Lagain

    store_bytes 0, X0
    store_bytes 8, X1
    store_bytes 16, X2
    store_bytes 24, X3
    store_bytes 32, X4
    ldr     r2, [sp, #CALLERS_STATE]
    movs    r1, #STATE_BYTES
    copy_bytes r2, sp
    movs    r0, #0
    wipe_and_return PERMUTE_LOCALS, 12
end_function crypto_permute
.endm
