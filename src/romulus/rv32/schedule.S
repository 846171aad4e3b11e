/* Skinny-128-384+'s round keys for RV32, in two passes.
 *
 * The first sums TK1, TK2 and TK3 after 0 to 20 steps of the LFSRs, and moves no cell.
 *
 *   s0-s7            a row of TK2 at eight steps     a1  tweakey   a2  the row of TK1
 *   s8-s11, t3-t6    the same of TK3                 a3  sums      a6, a7  masks
 *
 * The second picks each round's cells from those sums, and slices them. The sums lie at the end of
 * the round keys, which overwrite only those that have been used.
 *
 *   a2, a3, a6, a7, s0-s3   the cells                a0  keys      s6  round constants
 *   t3-t6                   w0 to w3                 a1  sums      s7  where to stop
 *   t0-t2, s4, s5           masks                    a4, a5  tmp0, tmp1
 */

#define SAVED_REGISTERS 13
#define LOCAL_BYTES 0

#include "layout.inc"
#include "round_key.inc"

#define STEPS (ROUNDS / 2)
#define SUM_BYTES 16
#define SUMS (ROUNDS * ROUND_KEY_BYTES - (STEPS + 1) * SUM_BYTES)
#define PERIOD 16 /* of the permutation PT, in rounds */

#define TK2_ROWS s0, s1, s2, s3, s4, s5, s6, s7
#define TK3_ROWS s8, s9, s10, s11, t3, t4, t5, t6
#define tk1_row a2
#define row_sums a3
#define bit_0 a6
#define bits_1_to_7 a7

#define keys a0
#define sums a1
#define constants s6
#define last_keys s7

.macro step_tk2 next, row
    slli    tmp0, \row, 2
    xor     tmp0, tmp0, \row
    srli    tmp0, tmp0, 7
    and     tmp0, tmp0, bit_0           /* x7 ^ x5 */
    slli    \next, \row, 1
    and     \next, \next, bits_1_to_7
    add     \next, \next, tmp0
.endm

.macro step_tk3 next, row
    srli    tmp0, \row, 6
    xor     tmp0, tmp0, \row
    and     tmp0, tmp0, bit_0           /* x6 ^ x0 */
    slli    tmp0, tmp0, 7
    and     \next, \row, bits_1_to_7
    srli    \next, \next, 1
    add     \next, \next, tmp0
.endm

.macro chain step, row, next, rest:vararg
    \step   \next, \row
    .ifnb \rest
    chain   \step, \next, \rest
    .endif
.endm

/* Each LFSR satisfies its own polynomial, so from the eighth step on a step is one XOR. This
 * makes up to eight steps, after which the registers have come full circle. */
.macro store_sums x0, x1, x2, x3, x4, x5, x6, x7, y0, y1, y2, y3, y4, y5, y6, y7
    xor     tmp0, \x0, \y0
    xor     tmp0, tmp0, tk1_row
    sw      tmp0, (SUM_BYTES * .Lstep)(row_sums)
    .if .Lstep + 8 <= STEPS
    xor     \x0, \x0, \x2
    xor     \y0, \y0, \y6
    .endif
    .set .Lstep, .Lstep + 1
    .if .Lstep <= STEPS && .Lstep % 8
    store_sums \x1, \x2, \x3, \x4, \x5, \x6, \x7, \x0, \y1, \y2, \y3, \y4, \y5, \y6, \y7, \y0
    .endif
.endm

/* Complements rows 2 and 3, so that MixColumns leaves all four rows complemented. */
.macro fill_with_ones key_rows, other_rows
    .irp word, w0, w1, w2, w3
    or      \word, \word, \other_rows
    .endr
.endm

/* Round r takes half r mod 2 of the sum after (r + 1) / 2 steps. */
.macro load_cells i0, i1, i2, i3, i4, i5, i6, i7, c0, c1, c2, c3, c4, c5, c6, c7
    .set .Lhalf, SUM_BYTES * ((.Lround + 1) / 2) + 8 * (.Lround % 2)
    lbu     \c0, (.Lhalf + \i0)(sums)
    lbu     \c1, (.Lhalf + \i1)(sums)
    lbu     \c2, (.Lhalf + \i2)(sums)
    lbu     \c3, (.Lhalf + \i3)(sums)
    lbu     \c4, (.Lhalf + \i4)(sums)
    lbu     \c5, (.Lhalf + \i5)(sums)
    lbu     \c6, (.Lhalf + \i6)(sums)
    lbu     tmp0, .Lround(constants)
    lbu     \c7, (.Lhalf + \i7)(sums)
    srli    tmp1, tmp0, 4
    andi    tmp0, tmp0, 0xf
    xor     \c0, \c0, tmp0
    xor     \c4, \c4, tmp1
.endm

/* The constant 2 in row 2, column 0: slice 1 is the high lane of w0. */
.macro add_fixed_constant
    locate_row 2
    .set .Lbit, 8 * (-.Lcolumn & 3) + 2 * (.Lstart ^ (.Lstart >> 1)) + 1
    .if .Lbit < 11
    xori    w0, w0, 1 << .Lbit
    .else
    li      tmp0, 1 << .Lbit
    xor     w0, w0, tmp0
    .endif
.endm

.macro schedule_round indices:vararg
    load_cells \indices, CELLS
    slice_key fill_with_ones, CELLS
    add_fixed_constant
    store_key (ROUND_KEY_BYTES*.Lround), keys
    .set .Lround, .Lround + 1
    .if .Lround == ROUNDS % PERIOD
    beq     keys, last_keys, .Lscheduled
    .endif
.endm

/* From an odd round to the end of the period. An even round's cells lie as in the round before. */
.macro schedule_rounds i0, i1, i2, i3, i4, i5, i6, i7
    schedule_round \i0, \i1, \i2, \i3, \i4, \i5, \i6, \i7
    .if .Lround < PERIOD
    schedule_round \i0, \i1, \i2, \i3, \i4, \i5, \i6, \i7
    schedule_rounds MOVED(\i0, \i1, \i2, \i3, \i4, \i5, \i6, \i7)
    .endif
.endm

    .section .text.skinny_schedule, "ax", %progbits
    .balign 4

/* (a0 keys, a1 tweakey) */
function skinny_schedule
    enter_frame
    li      bit_0, 0x01010101
    not     bits_1_to_7, bit_0
    addi    row_sums, keys, SUMS
    addi    ra, a1, 16
.Lnext_row:
    lw      tk1_row, 0(a1)
    lw      s0, 16(a1)
    lw      s8, 32(a1)
    chain   step_tk2, TK2_ROWS
    chain   step_tk3, TK3_ROWS
    .set .Lstep, 0
    .rept STEPS / 8 + 1
    store_sums TK2_ROWS, TK3_ROWS
    .endr
    addi    a1, a1, 4
    addi    row_sums, row_sums, 4
    bne     a1, ra, .Lnext_row

    load_key_masks
    addi    sums, keys, SUMS
    addi    last_keys, keys, ROUNDS / PERIOD * PERIOD * ROUND_KEY_BYTES
    lla     constants, round_constants
.Lnext_period:
    .set .Lround, 0
    schedule_round 0, 1, 2, 3, 4, 5, 6, 7
    schedule_rounds MOVED(0, 1, 2, 3, 4, 5, 6, 7)
    addi    keys, keys, PERIOD * ROUND_KEY_BYTES
    addi    sums, sums, PERIOD / 2 * SUM_BYTES
    addi    constants, constants, PERIOD
    j       .Lnext_period
.Lscheduled:
    restore_and_return
end_function skinny_schedule

/* (a0 keys) */
function skinny_wipe
    addi    a1, keys, ROUNDS * ROUND_KEY_BYTES
.Lwipe:
    .set .Loffset, 0
    .rept 16
    sw      zero, .Loffset(keys)
    .set .Loffset, .Loffset + 4
    .endr
    addi    keys, keys, .Loffset
    bne     keys, a1, .Lwipe
    ret
end_function skinny_wipe

    .section .rodata.skinny_constants, "a", %progbits
round_constants:
    .set .Llfsr, 0
    .rept ROUNDS
    .set .Llfsr, ((.Llfsr << 1) & 0x3f) | (((.Llfsr >> 5) ^ (.Llfsr >> 4) ^ 1) & 1)
    .byte   .Llfsr
    .endr
