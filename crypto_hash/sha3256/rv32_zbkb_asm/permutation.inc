/* Generated from src/keccak/rv32/permutation.inc. Do not edit. */
/* Keccak-f[1600] on the state at STATE(sp). A lane is two words: its even bits, then its odd bits.
 *
 *   a0-a3, a5   b0-b4: one half of a row, between pi and chi    a4   tmp0
 *   s0-s4       the even halves of the columns' parities        s11  the round constants
 *   s5-s9       the even halves of theta's effects
 *   t0-t4, and t5, t6, a6, a7, s10: two banks, which trade roles in each round
 *
 * A round reads one copy of the state and writes the other, first all the even words and then all
 * the odd ones, and it sums the next round's parities as it writes. One bank comes in with the odd
 * parities, turns them into effects, and goes out with the odd words of KEPT_ROW, which so stay out
 * of memory. The other brings those words in, and goes out with the odd parities.
 */

#define b0 a0
#define b1 a1
#define b2 a2
#define b3 a3
#define b4 a5
#define parity0 s0
#define parity1 s1
#define parity2 s2
#define parity3 s3
#define parity4 s4
#define effect0 s5
#define effect1 s6
#define effect2 s7
#define effect3 s8
#define effect4 s9
#define constants s11
#define EVEN_PARITIES parity0, parity1, parity2, parity3, parity4
#define FIRST_BANK "t0, t1, t2, t3, t4"
#define SECOND_BANK "t5, t6, a6, a7, s10"
#define IN_TRANSIT tmp0, tmp0, tmp0, tmp0, tmp0

#define EVEN 0
#define ODD 1
#define WORD_AT(x, y, half) (8 * (5 * (y) + (x)) + 4 * (half))

/* Four of its odd words become even ones, and the fifth goes to row 2. */
#define KEPT_ROW 3

#include "chi.inc"

.macro even_effect effect, west_even, east_odd
    rotate  \effect, \east_odd, 31, tmp0
    xor     \effect, \effect, \west_even
.endm

/* Takes the odd parities, and leaves the odd effect on column x in the place of parity x - 1. */
.macro theta_effects odd0, odd1, odd2, odd3, odd4
    begin_part linear
    even_effect effect0, parity4, \odd1
    even_effect effect1, parity0, \odd2
    even_effect effect2, parity1, \odd3
    even_effect effect3, parity2, \odd4
    even_effect effect4, parity3, \odd0
    xor     \odd4, \odd4, parity1
    xor     \odd0, \odd0, parity2
    xor     \odd1, \odd1, parity3
    xor     \odd2, \odd2, parity4
    xor     \odd3, \odd3, parity0
    end_part
.endm

/* Theta and rho on lane (x, y), if pi moves it to this row. An odd offset swaps its halves. */
.macro take b, x, y, offset, even, odd, kept
    .if (2 * \x + 3 * \y) % 5 == .Lrow
    .set .Lsource_half, (.Lhalf + \offset) % 2
    .set .Lamount, (\offset + 1 - .Lhalf) / 2
    .if (.Lsource_half == EVEN) || (\y != KEPT_ROW)
    lw      \b, (.Lfrom + WORD_AT(\x, \y, .Lsource_half))(sp)
    .endif
    begin_part linear
    .if .Lsource_half == EVEN
    xor     \b, \b, \even
    .elseif \y == KEPT_ROW
    xor     \b, \kept, \odd
    .else
    xor     \b, \b, \odd
    .endif
    .if .Lamount
    rotate  \b, \b, (32-.Lamount), tmp0
    .endif
    end_part
    .endif
.endm

/* One lane of column x goes to each row. */
.macro take_from_column x, offset0, offset1, offset2, offset3, offset4, registers:vararg
    take    b0, \x, 0, \offset0, \registers
    take    b1, \x, 1, \offset1, \registers
    take    b2, \x, 2, \offset2, \registers
    take    b3, \x, 3, \offset3, \registers
    take    b4, \x, 4, \offset4, \registers
.endm

/* Fills b0-b4. */
.macro gather row, odd1, odd2, odd3, odd4, odd0, kept0, kept1, kept2, kept3, kept4
    .set .Lrow, \row
    take_from_column 0,  0, 36,  3, 41, 18, effect0, \odd0, \kept0
    take_from_column 1,  1, 44, 10, 45,  2, effect1, \odd1, \kept1
    take_from_column 2, 62,  6, 43, 15, 61, effect2, \odd2, \kept2
    take_from_column 3, 28, 55, 25, 21, 56, effect3, \odd3, \kept3
    take_from_column 4, 27, 20, 39,  8, 14, effect4, \odd4, \kept4
.endm

/* One word of chi. Iota overwrites b0, so row 0 must make its words 3 and 4 first. */
.macro output x, parity, result, base, operation, left, right
    begin_part sbox
    \operation tmp0, \left, \right
    .if (\x == 0) && (.Lrow == 0)
    xor     \base, \base, tmp0
    begin_part constant
    lw      tmp0, (.Lconstant + 4 * .Lhalf)(constants)
    xor     \result, \base, tmp0
    end_part
    .else
    xor     \result, \base, tmp0
    .endif
    end_part
    .ifnc \result,\parity
    begin_part linear
    xor     \parity, \parity, \result
    end_part
    .endif
    .if (.Lhalf == EVEN) || (.Lrow != KEPT_ROW)
    sw      \result, (.Lto + WORD_AT(\x, .Lrow, .Lhalf))(sp)
    .endif
.endm

/* Takes five parities and five places for the results. The same five start the parities. */
.macro scatter p0, p1, p2, p3, p4, r0, r1, r2, r3, r4
    chi     .Lrow, "0,\p0,\r0", "1,\p1,\r1", "2,\p2,\r2", "3,\p3,\r3", "4,\p4,\r4"
.endm

/* `odd` is the bank with the odd parities, and `kept` the other. */
.macro round from, to, constant, odd, kept
    .set .Lfrom, \from
    .set .Lto, \to
    .set .Lconstant, \constant
    theta_effects \odd

    .set .Lhalf, EVEN
    gather  0, \odd, \kept
    scatter EVEN_PARITIES, EVEN_PARITIES
    .irp row, 1, 2, 3, 4
    gather  \row, \odd, \kept
    scatter EVEN_PARITIES, IN_TRANSIT
    .endr

    .set .Lhalf, ODD
    gather  2, \odd, \kept
    scatter \kept, \kept
    .irp row, 0, 1, 4
    gather  \row, \odd, \kept
    scatter \kept, IN_TRANSIT
    .endr
    gather  KEPT_ROW, \odd, \kept
    scatter \kept, \odd
.endm

/* Applies `step register, x, half` to the five columns. */
.macro for_columns step, half, r0, r1, r2, r3, r4
    .set .Lx, 0
    .irp register, \r0, \r1, \r2, \r3, \r4
    \step   \register, .Lx, \half
    .set .Lx, .Lx + 1
    .endr
.endm

.macro load_kept register, x, half
    lw      \register, (STATE + WORD_AT(\x, KEPT_ROW, \half))(sp)
.endm

.macro store_kept register, x, half
    sw      \register, (STATE + WORD_AT(\x, KEPT_ROW, \half))(sp)
.endm

.macro sum_column parity, x, half
    lw      \parity, (STATE + WORD_AT(\x, 0, \half))(sp)
    .irp y, 1, 2, 3, 4
    lw      tmp0, (STATE + WORD_AT(\x, \y, \half))(sp)
    xor     \parity, \parity, tmp0
    .endr
.endm

.macro all_rounds first, second
    lla     constants, round_constants
    for_columns sum_column, EVEN, EVEN_PARITIES
    for_columns sum_column, ODD, \first
    for_columns load_kept, ODD, \second
    .balign 4
.Ltwo_rounds:
    round   STATE, OTHER_STATE, 0, "\first", "\second"
    round   OTHER_STATE, STATE, 8, "\second", "\first"
    addi    constants, constants, 16
    lla     tmp0, round_constants + 24 * 8
    bne     constants, tmp0, .Ltwo_rounds
    for_columns store_kept, ODD, \second
.endm

/* Clobbers every register but ra. */
.macro permutation
    begin_part permutation
    .balign 4
keccak_f:
    all_rounds FIRST_BANK, SECOND_BANK
    ret
    end_part

    .section .rodata.keccak, "a", %progbits
    .balign 4
round_constants:
    .word   1, 0x00000000,  0, 0x00000089,  0, 0x8000008b
    .word   0, 0x80008080,  1, 0x0000008b,  1, 0x00008000
    .word   1, 0x80008088,  1, 0x80000082,  0, 0x0000000b
    .word   0, 0x0000000a,  1, 0x00008082,  0, 0x00008003
    .word   1, 0x0000808b,  1, 0x8000000b,  1, 0x8000008a
    .word   1, 0x80000081,  0, 0x80000081,  0, 0x80000008
    .word   0, 0x00000083,  0, 0x80008003,  1, 0x80008088
    .word   0, 0x80000088,  1, 0x00008000,  0, 0x80008082
.endm
