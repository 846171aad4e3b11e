/* Generated from src/ascon/lanes64/aead.S. Do not edit. */
/* Ascon authenticated encryption on a 64-bit CPU. sponge.inc has the register map. */

#include "api.h"
#include "sponge.inc"
#include "bare_permutation.inc"
#include "duplex_entry.inc"

/* A key of more than 128 bits starts half a lane early. */
#define KEY_HEAD_BYTES (CRYPTO_KEYBYTES - 16)

/* IN points at the key in each of these. */
.macro mix_key_head lane
    .if KEY_HEAD_BYTES
    load_lane T0, IN, 0
    shift_right T0, 32
    mix     \lane, T0
    .endif
.endm

.macro mix_key_tail
    mix_from X3, IN, KEY_HEAD_BYTES
    mix_from X4, IN, (KEY_HEAD_BYTES + 8)
.endm

.macro mix_key_after_rate first, second, third
    mix_from \first, IN, 0
    mix_from \second, IN, 8
    .if KEY_HEAD_BYTES
    load_lane T0, IN, 12
    shift_left T0, 32
    mix     \third, T0
    .endif
.endm

    .section .text.ascon_aead, "ax", %progbits
    .balign 64
    duplex_entry_points

    recall  IN, KEY
    recall  OUT, NONCE
    lane_constant X0, ASCON_IV
    mix_key_head X0
    load_lane X1, IN, KEY_HEAD_BYTES
    load_lane X2, IN, (KEY_HEAD_BYTES + 8)
    load_lane X3, OUT, 0
    load_lane X4, OUT, 8
    permute ASCON_ROUNDS_A
    mix_key_head X2
    mix_key_tail

    recall  COUNT, AD_LENGTH
    jump_if_zero COUNT, .Lmessage
    recall  IN, AD
    duplex  absorb, permute_in_line, ASCON_ROUNDS_B
    permute ASCON_ROUNDS_B

.Lmessage:
    mix_constant X4, LAST_BIT
    recall  IN, INPUT
    recall  OUT, OUTPUT
    recall  COUNT, LENGTH
    jump_unless_int DECRYPTING, 0, .Ldecrypt
    duplex  encrypt, permute_in_line, ASCON_ROUNDS_B
    jump    .Lfinalize
.Ldecrypt:
    duplex  decrypt, permute_in_line, ASCON_ROUNDS_B

.Lfinalize:
    recall  IN, KEY
    .if RATE_LANES == 2
    mix_key_after_rate X2, X3, X4
    .else
    mix_key_after_rate X1, X2, X3
    .endif
    permute ASCON_ROUNDS_A
    mix_key_tail
    duplex_exit

    place_rounds permutations
    bare_permutation
