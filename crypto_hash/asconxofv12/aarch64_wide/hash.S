/* Generated from src/ascon/lanes64/hash.S. Do not edit. */
/* Ascon hashing on a 64-bit CPU. sponge.inc has the register map. */

#include "api.h"
#include "sponge.inc"
#include "bare_permutation.inc"

/* The slots are those of crypto_cxof's arguments. */
#define OUTPUT ARGUMENT(0)
#define OUTPUT_LENGTH ARGUMENT(1)
#define INPUT ARGUMENT(2)
#define LENGTH ARGUMENT(3)
#define STRING ARGUMENT(4)
#define STRING_LENGTH ARGUMENT(5)

    .section .text.ascon_hash, "ax", %progbits
    .balign 64

#if ASCON_EXTENDABLE
/* (out, outlen, in, inlen) */
function crypto_xof
    enter_frame
    jump    .Lstart
end_function crypto_xof
#endif

#if ASCON_CUSTOMIZED
#define ENTRY_POINT crypto_cxof
/* (out, outlen, in, inlen, cs, cslen) */
function crypto_cxof
    enter_frame
    recall  COUNT, STRING_LENGTH
    jump_if_below COUNT, (ASCON_MAX_CUSTOMIZATION_BYTES + 1), .Lstart
    leave_with -1
#else
#define ENTRY_POINT crypto_hash
/* (out, in, inlen) */
function crypto_hash
    enter_frame
    copy_slot LENGTH, ARGUMENT(2)
    copy_slot INPUT, ARGUMENT(1)
    set_slot OUTPUT_LENGTH, CRYPTO_BYTES
#endif

.Lstart:                                /* p^a(IV || 0*) is a constant */
    lane_constant X0, ASCON_START_0
    lane_constant X1, ASCON_START_1
    lane_constant X2, ASCON_START_2
    lane_constant X3, ASCON_START_3
    lane_constant X4, ASCON_START_4

#if ASCON_CUSTOMIZED                    /* the string's length in bits is a block of its own */
    recall  BYTES, STRING_LENGTH
    from_bytes T0
    shift_left T0, 3
    mix     X0, T0
    permute ASCON_ROUNDS_A
    recall  IN, STRING
    duplex  absorb, permute, ASCON_ROUNDS_B
    permute ASCON_ROUNDS_A
#endif

    recall  IN, INPUT
    recall  COUNT, LENGTH
    duplex  absorb, permute_in_line, ASCON_ROUNDS_B

    recall  OUT, OUTPUT
    recall  COUNT, OUTPUT_LENGTH
    jump_if_zero COUNT, .Ldone
    permute ASCON_ROUNDS_A
    put_out squeeze, permute, ASCON_ROUNDS_B
.Ldone:
    finish  0
end_function ENTRY_POINT

    place_rounds permutations
    bare_permutation
