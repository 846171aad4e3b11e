/* Generated from src/ascon/neon/aead.S. Do not edit. */
/* Ascon authenticated encryption in NEON, with the state in registers from start to tag.
 *
 *   d13, d8, d10, d9, d11  X0..X4      d14, d15  KEY0, KEY1: the last 128 bits of the key
 *   d0-d7, d12, d16        scratch     d20-d31   round constants
 *
 * armv7.inc and aarch64.inc name the core registers, which hold only pointers and lengths.
 */

#include "kernel.inc"
#include "aead_entry.inc"

#define KEY_HEAD_BYTES (CRYPTO_KEYBYTES - 16)

#if ASCON_RATE == 8
#define CAPACITY X1, X2, X3
#else
#define CAPACITY X2, X3, X4
#endif

/* Decryption replaces the bytes that it has ciphertext for, and keeps the others. */
.macro duplex_last_lane lane
    bl      gather
    fix_byte_order \lane, \lane
    lane_xor TEMP, \lane, DATA
    branch_if_decrypting .Lreplace\@
    lane_fill KEEP, 0xff
.Lreplace\@:
    lane_and \lane, \lane, KEEP
    lane_xor \lane, \lane, DATA
    fix_byte_order \lane, \lane
    bl      scatter
.endm

/* A key of more than 128 bits starts half a lane early. */
.macro xor_key_head lane
#if KEY_HEAD_BYTES
    mov     cursor, key
    load_lane DATA, cursor
    lane_shift_right DATA, DATA, 32
    lane_xor \lane, \lane, DATA
#endif
.endm

.macro xor_key_into first, second, third
#if KEY_HEAD_BYTES
    load_two_lanes DATA, DATA_NEXT, key
    lane_shift_left TEMP, KEY1, 32
    lane_xor \first, \first, DATA
    lane_xor \second, \second, DATA_NEXT
    lane_xor \third, \third, TEMP
#else
    lane_xor \first, \first, KEY0
    lane_xor \second, \second, KEY1
#endif
.endm

.macro permute_and_add_key
    permute ASCON_ROUNDS_A
    lane_xor X3, X3, KEY0
    lane_xor X4, X4, KEY1
.endm

    .section .text.ascon_aead, "ax", %progbits
    .balign 4

    aead_entry_points

    /* X = p^a(IV || K || N) ^ (0* || K) */
    lane_set X0, ASCON_IV
    xor_key_head X0
    add     in, key, #KEY_HEAD_BYTES
    load_lane KEY0, in
    load_lane KEY1, in
    lane_copy X1, KEY0
    lane_not X2, KEY1
    load_two_lanes X3, X4, nonce
    permute_and_add_key
    xor_key_head X2

    cmp     ad_length, #0
    beq     .Lmessage
    absorb  ad, ad_length, ASCON_ROUNDS_B
    permute ASCON_ROUNDS_B

.Lmessage:
    separate_domain
    mov     out, output
    mov     in, message
    mov     length, message_length
    branch_if_decrypting .Ldecrypt_blocks
    whole_blocks ASCON_ROUNDS_B, for_input_lanes encrypt_lane
    b       .Llast_block
.Ldecrypt_blocks:
    whole_blocks ASCON_ROUNDS_B, for_input_lanes decrypt_lane
.Llast_block:
    padded_block duplex_last_lane

    xor_key_into CAPACITY
    permute_and_add_key
    branch_if_decrypting .Lverify
    store_lane X3, out
    store_lane X4, out
    b       .Lsucceed

.Lverify:
    compare_tag X3, X4
    bne     .Lreject
    store_length message_length
    b       .Lsucceed

.Lreject:
    mov     out, output
    lane_fill TEMP, 0
    b       .Lerase_test
.Lerase_lane:
    store_bytes TEMP, out
.Lerase_test:
    subs    message_length, message_length, #8
    bhs     .Lerase_lane
    add     count, message_length, #8
    bl      scatter
    aead_exits

    byte_subroutines
    permutation
    bare_permutation
