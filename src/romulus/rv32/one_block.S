/* Skinny-128-384+ on one block for RV32, with Romulus-N's counter as part of TK1.
 *
 *   t3-t6    the state, w0 to w3             a0  block     a6  counter_keys
 *   a2, a3   inside the S-box                a1  keys      a7  other_half
 *   a4, a5   tmp0, tmp1                      ra  where the keys end
 *   t0-t2, s0-s5   masks
 *
 * The counter fills half of TK1, so only even rounds see it, and those repeat after 16 rounds.
 * Its eight round keys are on the stack.
 */

#define SAVED_REGISTERS 7
#define LOCAL_BYTES (8 * ROUND_KEY_BYTES)

#include "layout.inc"
#include "round_key.inc"

#define keys a1
#define new_x0 v0
#define shifted_x4 v1
#define counter_keys v2
#define other_half v3 /* takes counter_keys from one half of them to the other */
#define high_lane s5

.macro split_bytes b0, b1, b2, b3, word
    srli    \b1, \word, 8
    srli    \b2, \word, 16
    srli    \b3, \word, 24
    andi    \b0, \word, 0xff
    andi    \b1, \b1, 0xff
    andi    \b2, \b2, 0xff
.endm

.macro fill_with_zeros key_rows, other_rows
    .irp word, w0, w1, w2, w3
    and     \word, \word, \key_rows
    .endr
.endm

.macro schedule_counter c0, c1, c2, c3, c4, c5, c6, c7
    slice_key fill_with_zeros, \c0, \c1, \c2, \c3, \c4, \c5, \c6, \c7
    store_key (ROUND_KEY_BYTES*.Lround/2), sp
    .set .Lround, .Lround + 2
    .if .Lround < 16
    schedule_counter MOVED(\c0, \c1, \c2, \c3, \c4, \c5, \c6, \c7)
    .endif
.endm

/* The low lane of `target` ^= the AND of the two lanes of `source`. */
.macro add_product_of_lanes target, source
    srli    tmp0, \source, 1
    and     tmp0, tmp0, \source
    and     tmp0, tmp0, low_lane
    xor     \target, \target, tmp0
.endm

/* The eight gates, in place. The S-box's permutation of bits then renames the words, once x0 and x3
 * have changed lanes. */
.macro substitute x7_x6, x5_x4, x3_x0, x1_x2
    begin_part sbox
    add_product_of_lanes \x5_x4, \x7_x6 /* x4 ^= x7 & x6 */

    slli    tmp0, \x1_x2, 1
    slli    new_x0, \x3_x0, 1
    and     tmp0, tmp0, \x3_x0
    xor     new_x0, new_x0, tmp0
    and     new_x0, new_x0, high_lane   /* x0 ^= x3 & x2 */

    add_product_of_lanes \x7_x6, \x1_x2 /* x6 ^= x1 & x2 */

    slli    shifted_x4, \x5_x4, 1
    and     tmp0, shifted_x4, new_x0
    xor     \x5_x4, \x5_x4, tmp0        /* x5 ^= x4 & x0 */

    and     tmp0, new_x0, \x3_x0
    xor     \x1_x2, \x1_x2, tmp0        /* x1 ^= x0 & x3 */

    slli    tmp0, \x7_x6, 1
    and     tmp0, tmp0, \x5_x4
    and     tmp0, tmp0, high_lane
    xor     \x7_x6, \x7_x6, tmp0        /* x7 ^= x6 & x5 */

    and     tmp0, shifted_x4, \x5_x4
    xor     tmp0, tmp0, \x3_x0          /* x3 ^= x4 & x5 */
    srli    tmp0, tmp0, 1
    and     tmp0, tmp0, low_lane
    or      \x3_x0, new_x0, tmp0

    and     tmp0, \x1_x2, \x7_x6
    srli    tmp0, tmp0, 1
    and     tmp0, tmp0, low_lane
    xor     \x1_x2, \x1_x2, tmp0        /* x2 ^= x1 & x7 */
    end_part
.endm

.macro add_key offset, base, x0, x1, x2, x3
    begin_part constant
    lw      tmp0, (\offset + 0)(\base)
    lw      tmp1, (\offset + 4)(\base)
    xor     \x0, \x0, tmp0
    xor     \x1, \x1, tmp1
    lw      tmp0, (\offset + 8)(\base)
    lw      tmp1, (\offset + 12)(\base)
    xor     \x2, \x2, tmp0
    xor     \x3, \x3, tmp1
    end_part
.endm

.macro eight_rounds x0, x1, x2, x3
    substitute \x3, \x2, \x1, \x0
    add_key (ROUND_KEY_BYTES*.Lround), keys, \x3, \x0, \x1, \x2
    .if .Lround % 2 == 0
    add_key (ROUND_KEY_BYTES*.Lround/2), counter_keys, \x3, \x0, \x1, \x2
    .endif
    mix_columns w0, w1, w2, w3
    .set .Lround, .Lround + 1
    .if .Lround < 8
    eight_rounds \x3, \x0, \x1, \x2
    .endif
.endm

    .section .text.skinny_encrypt, "ax", %progbits
    .balign 4

/* (a0 block, a1 keys, a2:a3 counter) */
function skinny_encrypt
    begin_part permutation
    enter_frame
    load_key_masks
    split_bytes s0, s1, s2, s3, a3
    split_bytes v0, v1, v2, v3, a2
    .set .Lround, 0
    schedule_counter CELLS

    load_block 0, w0, w1, w2, w3
    load_row_masks
    not     high_lane, low_lane
    mv      counter_keys, sp
    addi    other_half, sp, LOCAL_BYTES / 2
    xor     other_half, other_half, sp
    addi    ra, keys, ROUNDS * ROUND_KEY_BYTES
    .balign 4
.Lnext_rounds:
    .set .Lround, 0
    eight_rounds w0, w1, w2, w3
    addi    keys, keys, 8 * ROUND_KEY_BYTES
    xor     counter_keys, counter_keys, other_half
    bne     keys, ra, .Lnext_rounds

    store_block 0, w0, w1, w2, w3
    restore_and_return
    end_part
end_function skinny_encrypt
