/* Generated from src/photon/rv32/core.S. Do not edit. */
/* PHOTON-256 on eight rows in registers.
 *
 * Byte p of a row is its plane p: bit j of that byte is bit p of cell j. So multiplying a row by x
 * is a shift by 8. For the S-box, four rows are transposed into four words of one plane each.
 */

#define LOWER_ROWS a1, a2, a3, a4
#define UPPER_ROWS s0, s1, s2, s3
#define ROWS LOWER_ROWS, UPPER_ROWS
#define rows_pointer a0
#define spare a5
#define other a6
#define addend a7 /* the round's constant, as a row */
#define next_constant t5
#define PAIR_SUMS t0, t1, t2, t3, t4

#define low_1 s4 /* the lowest bit of each byte */
#define low_2 s5
#define low_3 s6
#define low_4 s7
#define even_bytes t6
#define cell_4 s8 /* a row whose first cell is 4 */
#define cell_8 ra

#define SAVED_REGISTERS 10
#define LOCAL_BYTES 0
#define CLEARED_ON_RETURN LOWER_ROWS, spare, other, PAIR_SUMS

#include "target.inc"
#include "core.h"
#include "frame.inc"
#include "transpose.inc"
#include "planes.inc"

.macro load_constants
    li      low_1, 0x01010101
    li      low_2, 0x03030303
    li      low_3, 0x07070707
    li      low_4, 0x0f0f0f0f
    li      even_bytes, 0x00ff00ff
    li      cell_4, 1 << 16
    li      cell_8, 1 << 24
.endm

.macro move_rows op, rows:vararg
    .set .Loffset, 0
    .irp row, \rows
    \op     \row, .Loffset(rows_pointer)
    .set .Loffset, .Loffset + 4
    .endr
.endm

.macro add_changed row, op, change
    \op     addend, addend, \change
    xor     \row, \row, addend
.endm

/* The rows' own constants, 0, 1, 3, 7, 15, 14, 12 and 8, change by one bit at a time. */
.macro add_constant x0, x1, x2, x3, x4, x5, x6, x7
    xor     \x0, \x0, addend
    add_changed \x1, xori, 1
    add_changed \x2, xori, (1<<8)
    add_changed \x3, xor, cell_4
    add_changed \x4, xor, cell_8
    add_changed \x5, xori, 1
    add_changed \x6, xori, (1<<8)
    add_changed \x7, xor, cell_4
.endm

/* The S-box C56B90AD3EF84712 in 14 gates. p0 is the plane of the lowest bits. */
.macro sbox p0, p1, p2, p3
    xor     spare, \p1, \p2
    and     \p2, \p2, spare
    xor     \p3, \p3, \p2
    not     \p2, \p3
    xor     spare, spare, \p2
    or      other, spare, \p3
    xor     other, other, \p1
    xor     other, other, \p0
    or      \p1, other, \p0
    xor     \p0, \p0, \p3
    xor     \p1, \p1, spare
    xor     \p3, \p1, other
    and     spare, \p3, \p1
    xor     \p2, \p2, spare
.endm

.macro substitute rows:vararg
    transpose_bytes even_bytes, spare, \rows
    begin_part sbox
    sbox    \rows
    end_part
    transpose_bytes even_bytes, spare, \rows
.endm

/* Rotates each byte right by `amount`. `mask` has its lowest `amount` bits. */
.macro rotate_bytes_right row, amount, mask
    and     spare, \row, \mask
    xor     \row, \row, spare
    srli    \row, \row, \amount
    slli    spare, spare, 8 - \amount
    xor     \row, \row, spare
.endm

/* The same to the left, with the same masks. */
.macro rotate_bytes_left row, amount, mask
    srli    spare, \row, 8 - \amount
    slli    \row, \row, \amount
    xor     spare, spare, \row
    and     spare, spare, \mask
    xor     \row, \row, spare
.endm

.macro shift_rows x0, x1, x2, x3, x4, x5, x6, x7
    rotate_bytes_right \x1, 1, low_1
    rotate_bytes_right \x2, 2, low_2
    rotate_bytes_right \x3, 3, low_3
    rotate_bytes_right \x4, 4, low_4
    rotate_bytes_left \x5, 3, low_3
    rotate_bytes_left \x6, 2, low_2
    rotate_bytes_left \x7, 1, low_1
.endm

/* Adds term * x^power to other:row, which has seven planes. Clobbers `term`. */
.macro add_term row, term, power
    slli    spare, \term, 8 * \power
    xor     \row, \row, spare
    srli    \term, \term, 32 - 8 * \power
    xor     other, other, \term
.endm

/* Serial[2, 4, 2, 11, 2, 8, 5, 6], `count` times. The new row takes the place of the oldest. It is
 *
 *     u3 + (u0 + u4 + x2) x + (x1 + x6 + x7) x^2 + (x3 + x5) x^3,   where u(i) = x(i) + x(i+3).
 */
.macro serial_steps count, x0, x1, x2, x3, x4, x5, x6, x7, u0, u1, u2, u3, u4
    xor     \u4, \x4, \x7
    xor     \u0, \u0, \u4
    xor     \u0, \u0, \x2
    slli    \x0, \u0, 8
    srli    other, \u0, 24
    xor     \x0, \x0, \u3
    xor     \u0, \x1, \x6
    xor     \u0, \u0, \x7
    add_term \x0, \u0, 2
    xor     \u0, \x3, \x5
    add_term \x0, \u0, 3
    xor     \x0, \x0, other                 /* x^4 = 1 + x */
    slli    other, other, 8
    xor     \x0, \x0, other
    .if \count > 1
    serial_steps (\count-1), \x1, \x2, \x3, \x4, \x5, \x6, \x7, \x0, \u1, \u2, \u3, \u4, \u0
    .endif
.endm

.macro mix_columns x0, x1, x2, x3, x4, x5, x6, x7, u0, u1, u2, u3, u4
    xor     \u0, \x0, \x3
    xor     \u1, \x1, \x4
    xor     \u2, \x2, \x5
    xor     \u3, \x3, \x6
    serial_steps 8, \x0, \x1, \x2, \x3, \x4, \x5, \x6, \x7, \u0, \u1, \u2, \u3, \u4
.endm

    .text
    .balign 4

/* (a0 rows) */
function photon_permute
    begin_part permutation
    enter_frame
    move_rows lw, ROWS
    lla     next_constant, .Lconstants
    lw      addend, 0(next_constant)
    .balign 4
.Lround:
    begin_part constant
    add_constant ROWS
    addi    next_constant, next_constant, 4
    lw      addend, 0(next_constant)
    end_part
    substitute LOWER_ROWS
    substitute UPPER_ROWS
    begin_part linear
    shift_rows ROWS
    mix_columns ROWS, PAIR_SUMS
    end_part
    bnez    addend, .Lround
    move_rows sw, ROWS
    restore_and_return
    end_part
end_function photon_permute

.macro next_row target
    addi    a0, a0, 4
    addi    a1, a1, 4
    addi    a2, a2, -1
    bnez    a2, \target
.endm

/* (a0 rows, a1 words, a2 count) */
function photon_add
    begin_part interleaving
    load_plane_masks
.Ladd_row:
    lw      a3, 0(a1)
    lw      a4, 0(a0)
    nibbles_to_planes a3
    xor     a3, a3, a4
    sw      a3, 0(a0)
    next_row .Ladd_row
    clear   a3, a4, t4
    ret
    end_part
end_function photon_add

/* (a0 rows, a1 words, a2 count) */
function photon_extract
    begin_part interleaving
    load_plane_masks
.Lextract_row:
    lw      a3, 0(a0)
    planes_to_nibbles a3
    sw      a3, 0(a1)
    next_row .Lextract_row
    clear   a3, t4
    ret
    end_part
end_function photon_extract

    .section .rodata
    .balign 4
/* Each in the first cell of a row. The 0 ends the rounds. */
.Lconstants:
    .irp cell, 1, 3, 7, 14, 13, 11, 6, 12, 9, 2, 5, 10, 0
    .byte   \cell & 1, \cell >> 1 & 1, \cell >> 2 & 1, \cell >> 3
    .endr
