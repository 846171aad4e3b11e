/* Generated from src/romulus/rv32/two_blocks.S. Do not edit. */
/* Skinny-128-384+ on two blocks under one tweakey, for RV32.
 *
 *   t3-t6, a2, a3, a6, a7   the eight slices     a0  blocks    ra  where the keys end
 *   t0-t2, s0-s4            masks                a1  keys      a4, a5  tmp0, tmp1
 *
 * Here a word is one slice, and its lanes are the two blocks. So the S-box's permutation of bits is
 * a renaming, which comes full circle in eight rounds.
 */

#define SAVED_REGISTERS 6
#define LOCAL_BYTES 0

#include "layout.inc"

#define keys a1

/* Between a block in each of w and v, and the low lanes' slices in w and the high lanes' in v. */
.macro exchange_lanes
    begin_part interleaving
    exchange w0, v0, 1, low_lane, tmp0
    exchange w1, v1, 1, low_lane, tmp0
    exchange w2, v2, 1, low_lane, tmp0
    exchange w3, v3, 1, low_lane, tmp0
    end_part
.endm

.macro add_product target, first, second
    and     tmp0, \first, \second
    xor     \target, \target, tmp0
.endm

/* Adds each lane of a word of the round key to both lanes of its slice. */
.macro add_key_word index, high, low
    lw      tmp0, (ROUND_KEY_BYTES * .Lround + 4 * \index)(keys)
    srli    tmp1, tmp0, 1
    xor     tmp1, tmp1, tmp0
    and     tmp1, tmp1, low_lane        /* where the lanes differ */
    xor     \high, \high, tmp0
    xor     \high, \high, tmp1
    slli    tmp1, tmp1, 1
    xor     \low, \low, tmp0
    xor     \low, \low, tmp1
.endm

.macro eight_rounds x7, x6, x5, x4, x3, x2, x1, x0
    begin_part sbox
    add_product \x4, \x7, \x6
    add_product \x0, \x3, \x2
    add_product \x6, \x2, \x1
    add_product \x5, \x4, \x0
    add_product \x1, \x0, \x3
    add_product \x7, \x6, \x5
    add_product \x3, \x5, \x4
    add_product \x2, \x1, \x7
    end_part
    finish_round \x5, \x4, \x0, \x3, \x1, \x6, \x7, \x2
.endm

.macro finish_round x7, x6, x5, x4, x3, x2, x1, x0
    begin_part constant
    add_key_word 0, \x1, \x2
    add_key_word 1, \x3, \x0
    add_key_word 2, \x5, \x4
    add_key_word 3, \x7, \x6
    end_part
    mix_columns w0, w1, w2, w3, v0, v1, v2, v3
    .set .Lround, .Lround + 1
    .if .Lround < 8
    eight_rounds \x7, \x6, \x5, \x4, \x3, \x2, \x1, \x0
    .endif
.endm

    .section .text.skinny_encrypt_pair, "ax", %progbits
    .balign 4

/* (a0 blocks, a1 keys) */
function skinny_encrypt_pair
    begin_part permutation
    enter_frame
    load_block 0, w0, w1, w2, w3
    load_block 16, v0, v1, v2, v3
    exchange_lanes
    load_row_masks
    addi    ra, keys, ROUNDS * ROUND_KEY_BYTES
    .balign 4
.Lnext_rounds:
    .set .Lround, 0
    eight_rounds v3, w3, v2, w2, v1, w0, v0, w1
    addi    keys, keys, 8 * ROUND_KEY_BYTES
    bne     keys, ra, .Lnext_rounds

    exchange_lanes
    store_block 0, w0, w1, w2, w3
    store_block 16, v0, v1, v2, v3
    restore_and_return
    end_part
end_function skinny_encrypt_pair
