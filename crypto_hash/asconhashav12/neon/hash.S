/* Generated from src/ascon/neon/hash.S. Do not edit. */
/* Ascon hashing in NEON, with the state in registers from start to digest.
 *
 *   d13, d8, d10, d9, d11  X0..X4
 *   d0-d7, d12, d16        scratch     d20-d31   round constants
 *
 * armv7.inc and aarch64.inc name the core registers, which hold only pointers and lengths.
 */

#include "kernel.inc"

#define out_length key

    .section .text.ascon_hash, "ax", %progbits
    .balign 4

#if ASCON_CUSTOMIZED
#define ENTRY_POINT crypto_cxof
#else
#define ENTRY_POINT crypto_hash
#endif

function ENTRY_POINT
    enter_frame
#if ASCON_CUSTOMIZED
    take_cxof_arguments
    compare_customization_length
    mov     result, #-1
    bhi     .Lleave
#else
    take_hash_arguments
    mov     out_length, #CRYPTO_BYTES
#endif

.Lhash:
    prepare_constants
    /* p^a(IV || 0*) is a constant. */
    lane_set X0, ASCON_START_0
    lane_set X1, ASCON_START_1
    lane_set X2, (~ASCON_START_2)
    lane_set X3, ASCON_START_3
    lane_set X4, ASCON_START_4

#if ASCON_CUSTOMIZED
    /* The string's length in bits is a block of its own, before the string. */
    lane_from_register DATA, ad_length
    lane_shift_left DATA, DATA, 3
    absorb_lane X0, DATA
    permute ASCON_ROUNDS_A
    absorb  ad, ad_length, ASCON_ROUNDS_B
    permute ASCON_ROUNDS_A
#endif

    absorb  message, message_length, ASCON_ROUNDS_B
    permute ASCON_ROUNDS_A

    cmp     out_length, #0
    beq     .Lsqueezed
    output_blocks out_length, ASCON_ROUNDS_B, store_lane X0, out
    bl      scatter
.Lsqueezed:
    mov     result, #0
.Lleave:
    erase_scratch
    leave_frame
end_function ENTRY_POINT

    byte_subroutines
    permutation
    bare_permutation

#if ASCON_EXTENDABLE
    .section .text.ascon_xof, "ax", %progbits
    .balign 4

function crypto_xof
    enter_frame
    take_xof_arguments
    b       .Lhash
end_function crypto_xof
#endif
