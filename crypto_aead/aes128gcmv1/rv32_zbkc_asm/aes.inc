/* Generated from src/aes/rv32/aes.inc. Do not edit. */
/* AES-128 on two blocks at once, fixsliced as Alexandre Adomnicai and Thomas Peyrin describe.
 *
 * Plane q_i holds bit i of every byte, at position 8 * row + 2 * column + block. ShiftRows is never
 * done. After n rounds row r therefore lags by n * r columns, which MixColumns and the round keys
 * allow for. The round keys also bring the S-box's constant.
 */

#include "exchange.inc"
#include "sbox.inc"

#define COLUMNS v0, v1, v2, v3 /* of one block, as little-endian words */
#define mask v8
#define other_mask v9
#define below v10
#define further v11
#define rcon a2
#define link v16 /* of slice_twice */

/* Exchanges the rows that `mask` selects between two columns. */
.macro swap_rows a, b
    xor     tmp0, \a, \b
    and     tmp0, tmp0, mask
    xor     \a, \a, tmp0
    xor     \b, \b, tmp0
.endm

.macro shift_rows_twice c0, c1, c2, c3
    swap_rows \c0, \c2
    swap_rows \c1, \c3
.endm

/* Between planes and the words FIRST_BLOCK and SECOND_BLOCK, in either direction. */
.macro transpose
    li      mask, 0x55555555
    exchange q0, q1, 1, mask, tmp0
    exchange q2, q3, 1, mask, tmp0
    exchange q4, q5, 1, mask, tmp0
    exchange q6, q7, 1, mask, tmp0
    li      mask, 0x33333333
    exchange q0, q2, 2, mask, tmp0
    exchange q1, q3, 2, mask, tmp0
    exchange q4, q6, 2, mask, tmp0
    exchange q5, q7, 2, mask, tmp0
    li      mask, 0x0f0f0f0f
    exchange q0, q4, 4, mask, tmp0
    exchange q1, q5, 4, mask, tmp0
    exchange q2, q6, 4, mask, tmp0
    exchange q3, q7, 4, mask, tmp0
.endm

/* Each even bit of `source` twice in `even`, and each odd bit in `odd`. `mask` is 0x55555555. */
.macro double_bits even, odd, source
    and     \even, \source, mask
    xor     \odd, \source, \even
    slli    tmp0, \even, 1
    add     \even, \even, tmp0
    srli    tmp0, \odd, 1
    add     \odd, \odd, tmp0
.endm

/* Makes the planes of two copies of COLUMNS. */
.macro slice_twice_subroutine
slice_twice:
    li      mask, 0x33333333
    exchange v0, v1, 2, mask, tmp0
    exchange v2, v3, 2, mask, tmp0
    li      mask, 0x0f0f0f0f
    exchange v0, v2, 4, mask, tmp0
    exchange v1, v3, 4, mask, tmp0
    li      mask, 0x55555555
    double_bits q0, q1, v0
    double_bits q2, q3, v1
    double_bits q4, q5, v2
    double_bits q6, q7, v3
    jr      link
.endm

/* The bits of each byte that wrap when it is rotated by so many columns. */
.macro load_wrapping register, columns
    .if \columns
    li      \register, 0x01010101 * ((1 << (2 * \columns)) - 1)
    .endif
.endm

/* result[r][c] = source[r + rows][c + columns] */
.macro translate result, source, rows, columns, wrapping
    .if \columns
    and     tmp0, \source, \wrapping
    xor     \result, \source, tmp0
    srli    \result, \result, 2 * \columns
    slli    tmp0, tmp0, 8 - 2 * \columns
    add     \result, \result, tmp0
    rotate  \result, \result, (8*\rows), tmp0
    .else
    rotate  \result, \source, (8*\rows), tmp0
    .endif
.endm

/* For a column's bytes a, b, c, d from this row down: plane = b + c + d, and pair = a + b. */
.macro mix_plane plane, pair, lag
    translate below, \plane, 1, \lag, mask
    xor     \pair, \plane, below
    translate further, \pair, 2, (2*\lag%4), other_mask
    xor     \plane, below, further
.endm

/* Each byte becomes 2 (a + b) + b + c + d. */
.macro mix_columns lag
    begin_part linear
    load_wrapping mask, \lag
    load_wrapping other_mask, (2*\lag%4)
    mix_plane q0, v0, \lag
    mix_plane q1, v1, \lag
    mix_plane q2, v2, \lag
    mix_plane q3, v3, \lag
    mix_plane q4, v4, \lag
    mix_plane q5, v5, \lag
    mix_plane q6, v6, \lag
    mix_plane q7, v7, \lag
    xor     q1, q1, v0
    xor     q2, q2, v1
    xor     q3, q3, v2
    xor     q4, q4, v3
    xor     q5, q5, v4
    xor     q6, q6, v5
    xor     q7, q7, v6
    .irp plane, q0, q1, q3, q4          /* x^8 = 1 + x + x^3 + x^4 */
    xor     \plane, \plane, v7
    .endr
    end_part
.endm

.macro add_key_plane plane, offset
    lw      tmp0, \offset(keys)
    xor     \plane, \plane, tmp0
.endm

.macro add_round_key index
    begin_part constant
    for_words add_key_plane, 32*\index, PLANES
    end_part
.endm

/* Takes planes that have round key 0 in them, and leaves FIRST_BLOCK and SECOND_BLOCK. */
.macro cipher_subroutine
    begin_part permutation
    .balign 4
cipher:
    addi    keys, sp, ROUND_KEYS
.Lfour_rounds:
    sub_bytes
    mix_columns 1
    add_round_key 1
    sub_bytes
    addi    tmp0, sp, ROUND_KEYS + 8 * 32
    beq     keys, tmp0, .Llast_round
    mix_columns 2
    add_round_key 2
    sub_bytes
    mix_columns 3
    add_round_key 3
    sub_bytes
    mix_columns 0
    add_round_key 4
    addi    keys, keys, 4 * 32
    j       .Lfour_rounds
.Llast_round:
    add_round_key 2
    transpose
    li      mask, 0xff00ff00
    shift_rows_twice FIRST_BLOCK
    shift_rows_twice SECOND_BLOCK
    ret
    end_part
.endm

/* q0 = SubWord(q0), less the S-box's constant. The other bits of each plane do no harm. */
.macro sub_word
    .set .Lbit, 1
    .irp plane, q1, q2, q3, q4, q5, q6, q7
    srli    \plane, q0, .Lbit
    .set .Lbit, .Lbit + 1
    .endr
    sub_bytes
    li      mask, 0x01010101
    and     q0, q0, mask
    .set .Lbit, 1
    .irp plane, q1, q2, q3, q4, q5, q6, q7
    and     \plane, \plane, mask
    slli    \plane, \plane, .Lbit
    add     q0, q0, \plane
    .set .Lbit, .Lbit + 1
    .endr
.endm

/* Undoes ShiftRows on COLUMNS as often as the number of the round key at `keys`, modulo 4. */
.macro lag_rows
    addi    v4, sp, ROUND_KEYS
    sub     v4, keys, v4
    andi    tmp0, v4, 32
    beqz    tmp0, .Leven_round
    li      mask, 0xffff0000
    shift_rows_twice COLUMNS
    li      mask, 0xff00ff00
    swap_rows v2, v3
    swap_rows v1, v2
    swap_rows v0, v1
.Leven_round:
    andi    tmp0, v4, 64
    beqz    tmp0, .Llagging
    li      mask, 0xff00ff00
    shift_rows_twice COLUMNS
.Llagging:
.endm

.macro store_key_plane plane, offset
    sw      \plane, \offset(keys)
.endm

/* Fills ROUND_KEYS from the key at `in`. */
.macro expand_key_subroutine
expand_key:
    read_words COLUMNS
    for_words to_frame, LATEST_KEY, COLUMNS
    addi    keys, sp, ROUND_KEYS
    li      rcon, 1
    j       .Lslice_key
.Lnext_key:
    from_frame q0, LATEST_KEY+12
    rotate  q0, q0, 8, tmp0
    sub_word
    for_words from_frame, LATEST_KEY, COLUMNS
    li      mask, 0x63636363
    xor     q0, q0, mask
    xor     q0, q0, rcon
    xor     v0, v0, q0
    xor     v1, v1, v0
    xor     v2, v2, v1
    xor     v3, v3, v2
    for_words to_frame, LATEST_KEY, COLUMNS
    .irp column, COLUMNS
    xor     \column, \column, mask
    .endr
    lag_rows
    slli    rcon, rcon, 1
    andi    tmp0, rcon, 0x100
    beqz    tmp0, .Lslice_key
    li      rcon, 0x1b
.Lslice_key:
    jal     link, slice_twice
    for_words store_key_plane, 0, PLANES
    addi    keys, keys, 32
    addi    tmp0, sp, ROUND_KEYS + 11 * 32
    bne     keys, tmp0, .Lnext_key
    ret
.endm
