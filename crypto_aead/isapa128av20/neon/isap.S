/* Generated from src/ascon/neon/isap.S. Do not edit. */
/* ISAP v2.0 on the Ascon permutation in NEON, with every state in registers throughout.
 *
 *   d13, d8, d10, d9, d11  X0..X4      d14, d15  Y0, Y1: the bits that re-keying has yet to take
 *   d0-d7, d12, d16        scratch     d17-d19   the capacity of the MAC while it re-keys
 *   d20-d31                round constants
 *
 * armv7.inc and aarch64.inc name the core registers, which hold only pointers and lengths.
 */

#include "kernel.inc"
#include "aead_entry.inc"

#define Y0 KEY0
#define Y1 KEY1
#define SAVED_CAPACITY 17, 18, 19

/* X = p(the 16 bytes at `pointer` || iv || 0*) */
.macro start_state pointer, iv, rounds
    load_two_lanes X0, X1, \pointer
    lane_set X2, (~\iv)
    lane_fill X3, 0
    lane_fill X4, 0
    permute \rounds
.endm

.macro absorb_top_bit y
    lane_shift_right TEMP, \y, 63
    lane_shift_left TEMP, TEMP, 63
    lane_shift_left \y, \y, 1
    lane_xor X0, X0, TEMP
.endm

.macro absorb_bits y, bits
    mov     count, #\bits
.Lnext_bit\@:
    absorb_top_bit \y
    permute ISAP_ROUNDS_BIT
    subs    count, count, #1
    bne     .Lnext_bit\@
.endm

/* IsapRk. Y goes in one bit a permutation, which limits the traces a side channel can collect. */
.macro rekey iv
    start_state key, \iv, ISAP_ROUNDS_KEY
    absorb_bits Y0, 64
    absorb_bits Y1, 63
    absorb_top_bit Y1
    permute ISAP_ROUNDS_KEY
.endm

.macro stream_lane lane, data
    lane_xor \data, \data, \lane
    store_lane \data, out
.endm

/* IsapEnc: output = message ^ keystream. */
.macro apply_keystream
    cmp     message_length, #0
    beq     .Lstream_done\@
    load_two_lanes Y0, Y1, nonce
    rekey   ISAP_IV_KE
    load_two_lanes X3, X4, nonce
    permute ISAP_ROUNDS_ENCRYPT
    mov     in, message
    output_blocks message_length, ISAP_ROUNDS_ENCRYPT, for_input_lanes stream_lane
    bl      gather
    lane_xor TEMP, TEMP, DATA
    bl      scatter
.Lstream_done\@:
.endm

.macro copy_three to0, to1, to2, from0, from1, from2
    lane_copy \to0, \from0
    lane_copy \to1, \from1
    lane_copy \to2, \from2
.endm

    .section .text.ascon_isap, "ax", %progbits
    .balign 4

    aead_entry_points
    branch_if_decrypting .Lauthenticate
    apply_keystream
    mov     message, output

    /* IsapMac */
.Lauthenticate:
    start_state nonce, ISAP_IV_A, ISAP_ROUNDS_HASH
    absorb  ad, ad_length, ISAP_ROUNDS_HASH
    permute ISAP_ROUNDS_HASH
    separate_domain
    absorb  message, message_length, ISAP_ROUNDS_HASH
    permute ISAP_ROUNDS_HASH
    lane_copy Y0, X0
    lane_copy Y1, X1
    copy_three SAVED_CAPACITY, X2, X3, X4
    rekey   ISAP_IV_KA
    copy_three X2, X3, X4, SAVED_CAPACITY
    permute ISAP_ROUNDS_HASH

    branch_if_decrypting .Lverify
    store_lane X0, in
    store_lane X1, in
    b       .Lsucceed

    /* Nothing is decrypted until the tag is known to be right. */
.Lverify:
    compare_tag X0, X1
    bne     .Lrefuse
    apply_keystream
    store_length message_length
    b       .Lsucceed
    aead_exits

    byte_subroutines
    permutation
    bare_permutation
