/* Generated from src/ascon/lanes64/isap.S. Do not edit. */
/* ISAP v2.0 on a 64-bit CPU. sponge.inc has the register map. */

#include "api.h"
#include "sponge.inc"
#include "aead_entry.inc"
#include "bare_permutation.inc"

/* The state of the hash waits here while its first two lanes, Y, make the session key. */
#define HASH_STATE LOCAL(2)
#define FOR_ENCRYPTION 0
#define FOR_AUTHENTICATION 1

/* S = p(start || IV || 0*), for the key or the nonce that `slot` points at. */
.macro initialize slot, iv, count
    recall  IN, \slot
    load_lane X0, IN, 0
    load_lane X1, IN, 8
    lane_constant X2, \iv
    lane_constant X3, 0
    lane_constant X4, 0
    permute \count
.endm

.macro absorb_top_bit
    copy    T0, KEPT
    shift_left KEPT, 1
    shift_right T0, 63
    shift_left T0, 63
    mix     X0, T0
.endm

.macro absorb_bits count
    assign  INDEX, \count
.Lbit\@:
    absorb_top_bit
    .if ISAP_ROUNDS_BIT == 1
    rounds  1
    .else
    permute ISAP_ROUNDS_BIT
    .endif
    count_down .Lbit\@
.endm

/* IsapRk, with Y at OUT. It goes in one bit a permutation, which limits a side channel's traces. */
.macro rekey purpose, iv
#ifdef ISAP_KEY_IS_EXPANDED             /* the key is the two states that the other branch computes */
    recall  IN, KEY
    load_state IN, (40 * \purpose)
#else
    initialize KEY, \iv, ISAP_ROUNDS_KEY
#endif
    load_lane KEPT, OUT, 0
    absorb_bits 64
    load_lane KEPT, OUT, 8
    absorb_bits 63
    absorb_top_bit
    permute ISAP_ROUNDS_KEY
.endm

.macro hash_input
    duplex  absorb, permute_in_line, ISAP_ROUNDS_HASH
    permute ISAP_ROUNDS_HASH
.endm

    .section .text.ascon_isap, "ax", %progbits
    .balign 64
    aead_entry_points .Lauthenticate

.Lapply_keystream:                      /* IsapEnc, which is its own inverse */
    recall  COUNT, LENGTH
    jump_if_zero COUNT, .Lapplied
    recall  OUT, NONCE
    rekey   FOR_ENCRYPTION, ISAP_IV_KE
    load_lane X3, OUT, 0
    load_lane X4, OUT, 8
    permute ISAP_ROUNDS_ENCRYPT
    recall  IN, INPUT
    recall  OUT, OUTPUT
    put_out stream, permute_in_line, ISAP_ROUNDS_ENCRYPT
.Lapplied:
    jump_unless_int DECRYPTING, 0, .Lsucceed
    copy_slot INPUT, OUTPUT

.Lauthenticate:                         /* IsapMac, of the ciphertext at INPUT */
    initialize NONCE, ISAP_IV_A, ISAP_ROUNDS_HASH
    recall  IN, AD
    recall  COUNT, AD_LENGTH
    hash_input
    mix_constant X4, LAST_BIT
    recall  IN, INPUT
    recall  COUNT, LENGTH
    hash_input

    slot_address OUT, HASH_STATE
    store_state OUT
    rekey   FOR_AUTHENTICATION, ISAP_IV_KA
    load_lane X2, OUT, 16
    load_lane X3, OUT, 24
    load_lane X4, OUT, 32
    assign  BYTES, 0
    .irp lane, 0, 1, 2, 3, 4
    remember (HASH_STATE + 8 * \lane), BYTES
    .endr
    permute ISAP_ROUNDS_HASH

    settle_tag X0, X1, .Lrefuse         /* nothing is decrypted until the tag is known to be right */
    jump    .Lapply_keystream
    exits
end_function crypto_aead_encrypt

    place_rounds permutations
    bare_permutation
