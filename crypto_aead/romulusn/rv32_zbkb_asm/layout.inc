/* Generated from src/romulus/rv32/layout.inc. Do not edit. */
/* How Skinny's state lies in registers. Define SAVED_REGISTERS and LOCAL_BYTES first.
 *
 * A slice is one bit of all 16 cells. A word holds two slices, in its even and odd bits: the low
 * and the high lane. As (high, low), w3 to w0 are slices (7, 6), (5, 4), (3, 0) and (1, 2).
 * Each byte of a word is a column, and each pair of bits in it a row. The state is complemented,
 * which turns the S-box's NORs into ANDs.
 *
 * No cell ever moves: that is fixslicing, after Adomnicai and Peyrin (TCHES 2021). The rows that
 * start as 0 to 3 are A, B, C and D, and lie in the order A, B, D, C from the low bits up. In round
 * r, row i is the one that started as i - r. ShiftRows only changes which column a row's first
 * byte is; A starts with column 2, and the others with 0. With that order and that start, half of
 * MixColumns' sums need no rotation, and in odd rounds those two are one.
 */

#define w0 t3
#define w1 t4
#define w2 t5
#define w3 t6
#define v0 a2
#define v1 a3
#define v2 a6
#define v3 a7
#define tmp0 a4
#define tmp1 a5
#define CLEARED_ON_RETURN w0, w1, w2, w3, v0, v1, v2, v3, tmp0, tmp1

#define low_lane t0
#define rows_ad t1
#define rows_ab t2

#include "skinny.h"
#include "target.inc"
#include "word_rotate.inc"
#include "frame.inc"
#include "exchange.inc"

.macro load_constants
    li      rows_ab, 0x0f0f0f0f
    slli    tmp0, rows_ab, 2
    xor     rows_ad, rows_ab, tmp0
    slli    tmp0, rows_ad, 1
    xor     low_lane, rows_ad, tmp0
.endm

/* Between slices (3, 2) and (1, 0), and slices (3, 0) and (1, 2). */
.macro swap_low_lanes first, second
    xor     tmp0, \first, \second
    and     tmp0, tmp0, low_lane
    xor     \first, \first, tmp0
    xor     \second, \second, tmp0
.endm

/* The rest is for the rounds. */

#define row_a s0
#define row_b s1
#define row_c s2
#define row_d s3
#define rows_bd s4

.macro load_row_masks
    and     row_a, rows_ab, rows_ad
    slli    row_b, row_a, 2
    slli    row_d, row_a, 4
    slli    row_c, row_a, 6
    or      rows_bd, row_b, row_d
.endm

/* Between the rows A, B, D and C and four words of neighbouring slices, in either direction. */
.macro transpose x0, x1, x2, x3
    exchange \x0, \x1, 2, rows_ad, tmp0
    exchange \x2, \x3, 2, rows_ad, tmp0
    exchange \x0, \x2, 4, rows_ab, tmp0
    exchange \x1, \x3, 4, rows_ab, tmp0
.endm

.macro move_rows operation, offset, x0, x1, x2, x3
    begin_part memory
    \operation \x0, (\offset + 0)(a0)
    \operation \x1, (\offset + 4)(a0)
    \operation \x3, (\offset + 8)(a0)
    \operation \x2, (\offset + 12)(a0)
    end_part
.endm

.macro complement registers:vararg
    .irp register, \registers
    not     \register, \register
    .endr
.endm

.macro load_block offset, x0, x1, x2, x3
    move_rows lw, \offset, \x0, \x1, \x2, \x3
    begin_part interleaving
    rotate  \x0, \x0, 16, tmp0
    transpose \x0, \x1, \x2, \x3
    swap_low_lanes \x0, \x1
    complement \x0, \x1, \x2, \x3
    end_part
.endm

.macro store_block offset, x0, x1, x2, x3
    begin_part interleaving
    complement \x0, \x1, \x2, \x3
    swap_low_lanes \x0, \x1
    transpose \x0, \x1, \x2, \x3
    rotate  \x0, \x0, 16, tmp0
    end_part
    move_rows sw, \offset, \x0, \x1, \x2, \x3
.endm

/* Adds `rows` of x to the rows that lie `amount` bits away. */
.macro add_shifted x, rows, shift, amount
    and     tmp0, \x, \rows
    \shift  tmp0, tmp0, \amount
    xor     \x, \x, tmp0
.endm

.macro add_rotated x, rows, amount
    and     tmp0, \x, \rows
    rotate  tmp0, tmp0, \amount, tmp1
    xor     \x, \x, tmp0
.endm

/* MixColumns of round .Lround: row 1 ^= row 2, row 2 ^= row 0, and row 3 ^= row 2. */
.macro mix_columns words:vararg
    begin_part linear
    .irp x, \words
    .if .Lround % 4 == 0
    add_rotated \x, row_c, 28           /* B ^= C */
    add_shifted \x, row_a, slli, 6      /* C ^= A */
    add_rotated \x, row_c, 10           /* D ^= C */
    .elseif .Lround % 4 == 1
    add_shifted \x, rows_bd, srli, 2    /* A ^= B, B ^= D */
    add_rotated \x, row_b, 12           /* C ^= B */
    .elseif .Lround % 4 == 2
    add_rotated \x, row_a, 20           /* D ^= A */
    add_shifted \x, row_c, srli, 6      /* A ^= C */
    add_rotated \x, row_a, 6            /* B ^= A */
    .else
    add_shifted \x, rows_bd, slli, 2    /* C ^= D, D ^= B */
    add_rotated \x, row_d, 20           /* A ^= D */
    .endif
    .endr
    end_part
.endm
