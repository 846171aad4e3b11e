/* Generated from src/ascon/neon/kernel.S. Do not edit. */
/* The kernel in NEON. It takes any alignment.
 *
 *   d13, d8, d10, d9, d11  X0..X4
 *   d0-d7, d12, d16        scratch     d20-d31   round constants
 *
 * armv7.inc and aarch64.inc name the core registers, which hold only pointers and counts.
 */

#include "kernel_interface.h"
#include "kernel.inc"

#define stored_state nonce
#define step ad
#define round_count key

    .section .text.ascon_blocks, "ax", %progbits
    .balign 4

function crypto_blocks
    enter_frame
    take_blocks_arguments
    prepare_constants
    mov     cursor, stored_state
    .irp lane, X0, X1, X2, X3, X4
    load_lane \lane, cursor
    .endr
    lane_not X2, X2

.Lblock:
    cmp     step, #STEP_PERMUTE
    beq     .Lpermute
    blt     .Lsqueeze
#if ASCON_DUPLEX
    cmp     step, #STEP_DECRYPT
    bne     .Labsorb
    for_input_lanes decrypt_lane
    b       .Lpermute
.Labsorb:
#endif
    for_input_lanes absorb_lane
#if ASCON_RATE == 32
    .irp lane, X1, X2, X3
    load_lane DATA, in
    absorb_lane \lane, DATA
    .endr
#endif
    cmp     step, #STEP_ABSORB
    beq     .Lpermute
.Lsqueeze:
    store_lane X0, out
#if ASCON_RATE == 16
    store_lane X1, out
#endif
.Lpermute:
    .irp rounds, 12, 8, 6, 1
    .if ASCON_USES_ROUNDS(\rounds)
    cmp     round_count, #\rounds
    bne     .Lnot_\rounds
    permute \rounds
.Lnot_\rounds:
    .endif
    .endr
    subs    length, length, #ASCON_RATE
    bne     .Lblock

    lane_not X2, X2
    .irp lane, X0, X1, X2, X3, X4
    store_lane \lane, stored_state
    .endr
    erase_scratch
    leave_frame
end_function crypto_blocks

    permutation
