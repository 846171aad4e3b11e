/* Generated from src/ascon/armv7m/kernel.S. Do not edit. */
/* The kernel for Thumb-2. It takes word-aligned blocks, and its frame holds no part of the state.
 *
 *   r2-r11  X0..X4      r0, r1  DATA      r12, lr  scratch
 */

#include "kernel_interface.h"
#include "kernel.inc"

/* The frame is r0 to r12 and lr. */
#define STREAM_OUT 0
#define STREAM_IN 4
#define STORED_STATE 12
#define STEP 56
#define ROUND_COUNT 60

.macro load_state_lane a, b
    ldmia   x4a!, {DATA}
    data_from_bytes
    copy_lane \a, \b, DATA
.endm

.macro store_state_lane a, b
    lane_to_bytes \a, \b
    .ifc \a, x0a
    ldr     x0a, [sp, #STORED_STATE]
    .endif
    stmia   x0a!, {DATA}
.endm

.macro for_stream_state step
    \step   X0
    \step   X1
    \step   X2
    \step   X3
    \step   X4
.endm

.macro read_stream_lane offset
    ldr     tmp, [sp, #STREAM_IN]
    ldrd    DATA, [tmp, #\offset]
#if ROUNDS_ARE_UNROLLED
    swap_byte_order DATA
    separate DATA
#else
    data_from_bytes
#endif
.endm

.macro absorb_stream_lane offset, a, b
    read_stream_lane \offset
    xor_lane \a, \b, DATA
.endm

.macro write_stream_lane offset, a, b
    lane_to_bytes \a, \b
    ldr     tmp, [sp, #STREAM_OUT]
    strd    DATA, [tmp, #\offset]
.endm

.macro decrypt_stream_lane offset, a, b
    read_stream_lane \offset
    xor_lane DATA, \a, \b               /* the plaintext */
    xor_lane \a, \b, DATA               /* the ciphertext */
    write_stream_lane \offset, DATA
.endm

    .section .text.ascon_blocks, "ax", %progbits
    .balign 2

/* (r0 out, r1 in, r2 length, r3 state, stack step and rounds) */
function crypto_blocks
    mov     r12, r0                     /* the caller may have left a secret there */
    push    {r0-r12, lr}
    mov     x4a, r3
    for_stream_state load_state_lane

.Lblock:
    ldr     r1, [sp, #STEP]
    cmp     r1, #STEP_PERMUTE
    ble     .Lwithout_input
#if ASCON_DUPLEX
    cmp     r1, #STEP_DECRYPT
    beq     .Ldecrypt
#endif
    for_rate absorb_stream_lane
#if ASCON_RATE < 32
    ldr     r1, [sp, #STEP]
    cmp     r1, #STEP_ABSORB
#endif
.Lwithout_input:
#if ASCON_RATE < 32
    beq     .Lpermute
    for_rate write_stream_lane
#endif
.Lpermute:
    ldr     r0, [sp, #ROUND_COUNT]
    bl      ascon_rounds
    ldm     sp, {r0, r1, r12}           /* out, in and length */
    adds    r0, r0, #ASCON_RATE
    adds    r1, r1, #ASCON_RATE
    subs    r12, r12, #ASCON_RATE
    stm     sp, {r0, r1, r12}
    bne     .Lblock

    for_stream_state store_state_lane
    pop     {r0-r12, pc}                /* which leaves nothing of the state in a register */

#if ASCON_DUPLEX
.Ldecrypt:
    for_rate decrypt_stream_lane
    b       .Lpermute
#endif
end_function crypto_blocks

    place_rounds common_subroutines
