/* Grain's authenticator, 32 bits of text at once.
 *
 * Bit j of the accumulator gains the parity of text & (auth >> j), over the whole chunk. For
 * j = a + b that is also the parity of (text << a) & (auth >> b), so four shifts of the text and
 * four of auth serve 16 bits. A pass keeps their 16 sums in registers, and takes the parities last.
 * Pass p has a = 0 to 3 and b = 8p + {0, 4, 32, 36}, which makes bytes p and p + 4.
 */

#define cursor a0 /* the `grain`, moved on by the words that are done */
#define limit a1
#define shifted a4 /* text << a */
#define spare a5

/* By b - 8p, and in each by a. */
#define SUMS_0 a2, a3, s0, s1
#define SUMS_4 s2, s3, s4, s5
#define SUMS_32 s6, s7, s8, s9
#define SUMS_36 s10, s11, a6, a7
#define SUMS SUMS_0, SUMS_4, SUMS_32, SUMS_36
#define parities a2

/* A word of text, one of auth, and two windows of auth. The sets serve alternate words. */
#define EVEN_SET t0, t1, t2, t3
#define ODD_SET t4, t5, t6, ra
#define mask t0 /* between passes */
#define link t1

#define GRAIN_POINTER 0
#define LOCAL_BYTES 4

#include "core.inc"

/* Adds a shift of the text to its four sums. */
.macro add_products text, near0, near4, far0, far4, sum0, sum4, sum32, sum36
    add_product \sum0, \text, \near0
    add_product \sum4, \text, \near4
    add_product \sum32, \text, \far0
    add_product \sum36, \text, \far4
.endm

.macro add_shifts earlier, text, near0, near4, far0, far4, \
        p0, p1, p2, p3, q0, q1, q2, q3, r0, r1, r2, r3, u0, u1, u2, u3
    add_products \text, \near0, \near4, \far0, \far4, \p0, \q0, \r0, \u0
    window  shifted, \earlier, \text, 31
    add_products shifted, \near0, \near4, \far0, \far4, \p1, \q1, \r1, \u1
    window  shifted, \earlier, \text, 30
    add_products shifted, \near0, \near4, \far0, \far4, \p2, \q2, \r2, \u2
    window  shifted, \earlier, \text, 29
    add_products shifted, \near0, \near4, \far0, \far4, \p3, \q3, \r3, \u3
.endm

/* The first set is what the word before left. Its far windows are this word's near ones. */
.macro add_word b, earlier, earlier_auth, near0, near4, text, auth, far0, far4
    lw      \text, TEXT(cursor)
    lw      \auth, (AUTH + 8)(cursor)
    window  \far0, \earlier_auth, \auth, \b
    window  \far4, \earlier_auth, \auth, (\b+4)
    add_shifts \earlier, \text, \near0, \near4, \far0, \far4, SUMS
    addi    cursor, cursor, 4
.endm

.macro start_pass b, earlier, auth, near0, near4
    clear   SUMS
    lw      \earlier, (TEXT - 4)(cursor)
    lw      shifted, AUTH(cursor)
    lw      \auth, (AUTH + 4)(cursor)
    window  \near0, shifted, \auth, \b
    window  \near4, shifted, \auth, (\b+4)
.endm

.macro add_to_accumulator byte
    lbu     spare, (ACCUMULATOR + \byte)(cursor)
    xor     spare, spare, parities
    sb      spare, (ACCUMULATOR + \byte)(cursor)
.endm

.macro pass p
    start_pass (8*\p), EVEN_SET
    .balign 4
.Ltwo_words\@:
    add_word (8*\p), EVEN_SET, ODD_SET
    beq     cursor, limit, .Lsummed\@
    add_word (8*\p), ODD_SET, EVEN_SET
    bne     cursor, limit, .Ltwo_words\@
.Lsummed\@:
    jal     link, .Ltake_parities
    lw      cursor, GRAIN_POINTER(sp)
    add_to_accumulator \p
    srli    parities, parities, 16
    add_to_accumulator (\p+4)
.endm

/* Folds each pair of sums to half their bits, and leaves both in the first. */
.macro fold distance, low, high, others:vararg
    .if \distance == 16
    swap_halves \low, \high, spare
    .else
    exchange \low, \high, \distance, mask, spare
    .endif
    xor     \low, \low, \high
    .ifnb \others
    fold    \distance, \others
    .endif
.endm

/* Leaves the 16 parities in bytes 0 and 2 of the first sum. */
.macro take_parities p0, p1, p2, p3, q0, q1, q2, q3, r0, r1, r2, r3, u0, u1, u2, u3
    fold    16, \p0, \r0, \p1, \r1, \p2, \r2, \p3, \r3, \q0, \u0, \q1, \u1, \q2, \u2, \q3, \u3
    li      mask, 0x0f0f0f0f
    fold    4, \p0, \q0, \p1, \q1, \p2, \q2, \p3, \q3
    li      mask, 0x33333333
    fold    2, \p0, \p2, \p1, \p3
    li      mask, 0x55555555
    fold    1, \p0, \p1
    srli    spare, \p0, 8
    xor     \p0, \p0, spare
.endm

    .text
    .balign 4

/* (a0 g, a1 words) */
function grain_authenticate
    enter_frame
    sw      cursor, GRAIN_POINTER(sp)
    slli    limit, limit, 2
    add     limit, limit, cursor
    .irp p, 0, 1, 2, 3
    pass    \p
    .endr
    restore_and_return

.Ltake_parities:
    take_parities SUMS
    jr      link
end_function grain_authenticate
