/* AES-128-GCM (SP 800-38D) for RV32, with a nonce of 12 bytes.
 *
 *   s0-s7                        the planes q0-q7                a3  keys, or limit
 *   s8-s11, t0-t6, a0-a1, a4-a7  v0-v16: the S-box's wires       a2  length
 *
 * The cipher and GHASH take turns with the registers, and keep their state in the frame.
 */

#define q0 s0
#define q1 s1
#define q2 s2
#define q3 s3
#define q4 s4
#define q5 s5
#define q6 s6
#define q7 s7
#define v0 s8
#define v1 s9
#define v2 s10
#define v3 s11
#define v4 t0
#define v5 t1
#define v6 t2
#define v7 t3
#define v8 t4
#define v9 t5
#define v10 t6
#define v11 a6
#define v12 out
#define v13 in
#define v14 tmp0
#define v15 tmp1
#define v16 a7
#define keys a3
#define swap_mask a2 /* outside the keystream */
#define PLANES q0, q1, q2, q3, q4, q5, q6, q7
#define FIRST_BLOCK q0, q2, q4, q6
#define SECOND_BLOCK q1, q3, q5, q7
#define KEYSTREAM FIRST_BLOCK, SECOND_BLOCK
#define KEYSTREAM_BYTES 32

#define ROUND_KEYS SECRETS /* round key 0 gets the nonce added, and a 1 in the second counter */
#define H_TABLE (ROUND_KEYS + 11 * 32)
#define HASH (H_TABLE + 9 * WORD_ENTRY)
#define LATEST_KEY HASH /* before the hash starts */
#define TAG_MASK (HASH + 16)
#define COUNTER (TAG_MASK + 16) /* of the latest first block; it is even */
#define LOCAL_BYTES (COUNTER + 4)

#include "encrypt_then_mac.inc"
#include "big_endian.inc"
#include "aes.inc"
#include "ghash.inc"

/* Takes a plane of two counter blocks. Adds it to round key 0, and leaves that key added to a block
 * of zeros and the second counter block. */
.macro add_nonce plane, offset
    from_frame v0, \offset
    xor     tmp0, v0, \plane
    to_frame tmp0, \offset
    and     \plane, \plane, mask
    xor     \plane, \plane, v0
.endm

.macro derive_keys
    lw      in, KEY(sp)
    jal     expand_key
    lw      in, NONCE(sp)
    read_words v0, v1, v2
    li      v3, 0
    jal     link, slice_twice
    li      tmp0, 0x80000000            /* the last byte of the second block */
    add     q0, q0, tmp0
    li      mask, 0xaaaaaaaa
    for_words add_nonce, ROUND_KEYS, PLANES
    jal     cipher
    for_words to_frame, TAG_MASK, SECOND_BLOCK, zero
    start_mac FIRST_BLOCK
.endm

/* The counter is the last column: the top two bits of each byte of a plane. */
.macro counter_plane plane, offset
    .set .Lbit, (\offset - ROUND_KEYS) / 4
    .if .Lbit % 2
    slli    \plane, v1, 7 - .Lbit
    .else
    slli    \plane, v0, 6 - .Lbit
    .endif
    and     \plane, \plane, mask
    from_frame tmp0, \offset
    xor     \plane, \plane, tmp0
.endm

.macro next_keystream
    for_words to_frame, BUFFER, out, in
    from_frame v2, COUNTER
    addi    v2, v2, 2
    to_frame v2, COUNTER
    prepare_byte_swap mask
    byte_swap v2, mask, tmp0
    li      mask, 0x55555555
    double_bits v0, v1, v2
    li      mask, 0xc0c0c0c0
    for_words counter_plane, ROUND_KEYS, PLANES
    jal     cipher
    for_words from_frame, BUFFER, out, in
.endm

/* Takes a number of bytes in `high`, and leaves the number of bits as 8 big-endian bytes. */
.macro encode_length high, low
    slli    \low, \high, 3
    byte_swap \low, swap_mask, tmp0
    srli    \high, \high, 29
    slli    \high, \high, 24
.endm

.macro encode_lengths
    prepare_byte_swap swap_mask
    encode_length tag0, tag1
    encode_length tag2, tag3
.endm

.macro mask_tag register, offset
    byte_swap \register, swap_mask, tmp0
    from_frame tmp0, \offset
    xor     \register, \register, tmp0
.endm

/* swap_mask is still that of mac_blocks. */
.macro finish_tag
    for_words mask_tag, TAG_MASK, TAG
.endm

    .section .text.aes128gcm, "ax", %progbits
    .balign 4
    encrypt_then_mac
    mac_subroutine
    slice_twice_subroutine
    expand_key_subroutine
    cipher_subroutine

/* The cipher alone, on two blocks and then a key. */
    permute_entry 10
    to_frame out, OUT
    to_frame a2, MESSAGE_LENGTH
    addi    in, out, KEYSTREAM_BYTES
    jal     expand_key
    from_frame in, OUT
    for_words load_bytes, 0, KEYSTREAM
    from_frame length, MESSAGE_LENGTH
    beqz    length, .Lpermuted
.Lagain:
    transpose
    addi    keys, sp, ROUND_KEYS
    add_round_key 0
    jal     cipher
    addi    length, length, -1
    bnez    length, .Lagain
.Lpermuted:
    from_frame out, OUT
    for_words store_bytes, 0, KEYSTREAM
    j       .Lsucceed
end_function crypto_permute
