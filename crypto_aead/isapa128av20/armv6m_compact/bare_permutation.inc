/* Generated from src/ascon/armv6m/bare_permutation.inc. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it. */

#define CALLERS_STATE STATE_BYTES
#define ROUNDS (STATE_BYTES + 4)
#define TIMES (STATE_BYTES + 8)

.macro convert_state conversion
    .irp lane, X0, X1, X2, X3, X4
    ldr     r0, [sp, #\lane]
    ldr     r1, [sp, #(\lane + 4)]
    \conversion
    str     r0, [sp, #\lane]
    str     r1, [sp, #(\lane + 4)]
    .endr
.endm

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
    movs    r0, #0
    mvns    r0, r0
    bx      lr
.Loffered:
    save_registers
    push    {r0-r2}
    sub     sp, #STATE_BYTES
    movs    r1, r0
    mov     r0, sp
    movs    r2, #STATE_BYTES
    bl      ascon_copy
    convert_state lane_from_bytes

    b       .Lcount
.Lagain:
    str     r0, [sp, #TIMES]
    ldr     r1, [sp, #ROUNDS]
    permute_by_r1
.Lcount:
    ldr     r0, [sp, #TIMES]
    subs    r0, #1
    bcs     .Lagain

    convert_state lane_to_bytes
    ldr     r0, [sp, #CALLERS_STATE]
    mov     r1, sp
    movs    r2, #STATE_BYTES
    bl      ascon_copy
    movs    r0, #0
    wipe_and_return STATE_BYTES, 12
end_function crypto_permute
