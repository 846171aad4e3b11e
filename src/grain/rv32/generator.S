/* Grain's two registers, 32 clocks at once. A tap, such as b26 or s7, is then a window of 32 bits.
 *
 * Windows are most of the cost, so few are cut. One that starts 32 bits further on serves again in
 * the next step. And products of taps at one distance are windows of one string of products:
 *
 *     P(i) = b(i) & b(i+1)     Q(i) = b(i-8) & b(i)
 *     X(i) = b(i) & b(i+32) ^ b(i+64)     Y(i) = b(i) & b(i+64)
 */

#define cursor a0 /* the `grain`, moved on by the words that are done */
#define limit a1
#define NFSR_WORDS s2, s3, s4, s5
#define LFSR_WORDS s6, s7, s8, s9
#define early a2 /* pre-output */
#define late s0
#define sum a3 /* a register's feedback */
#define left a4
#define right s1
#define spare a5

/* Kept from step to step. */
#define b13 a6
#define b36 a7
#define b56 t0
#define b61 t1
#define s38 t2
#define X0 t3
#define Y0 t4
#define P_WORDS t5, t6   /* P(0) and P(32) */
#define Q_WORDS s10, s11 /* Q(32) and Q(64) */

#define grain_pointer ra

#define LOCAL_BYTES 16 /* the key, while initialising */

#include "core.inc"
#include "split.inc"

.macro add_window total, low, high, start
    srli    spare, \low, (\start) % 32
    xor     \total, \total, spare
    slli    spare, \high, 32 - (\start) % 32
    xor     \total, \total, spare
.endm

.macro move_registers op, n0, n1, n2, n3, l0, l1, l2, l3
    .set .Loffset, NFSR
    .irp cells, \n0, \n1, \n2, \n3, \l0, \l1, \l2, \l3
    \op     \cells, .Loffset(grain_pointer)
    .set .Loffset, .Loffset + 4
    .endr
.endm

/* Loads the registers, and makes what a step expects from the one before. */
.macro resume n0, n1, n2, n3, l0, l1, l2, l3, p0, p32, q32, q64
    mv      grain_pointer, cursor
    move_registers lw, \n0, \n1, \n2, \n3, \l0, \l1, \l2, \l3
    window  b13, \n0, \n1, 13
    window  b36, \n1, \n2, 36
    window  b56, \n1, \n2, 56
    window  b61, \n1, \n2, 61
    window  s38, \l1, \l2, 38
    and     X0, \n0, \n1
    xor     X0, X0, \n2
    and     Y0, \n0, \n2
    window  \p0, \n0, \n1, 1
    and     \p0, \p0, \n0
    window  \p32, \n1, \n2, 33
    and     \p32, \p32, \n1
    window  \q32, \n0, \n1, 24
    and     \q32, \q32, \n1
    and     \q64, b56, \n2
.endm

/* 32 clocks, with their pre-output in y. The newest words replace the oldest: n0, l0, p0, q32. */
.macro step y, n0, n1, n2, n3, l0, l1, l2, l3, p0, p32, q32, q64
    /* The NFSR's feedback, and the terms of y that share its windows. */
    xor     sum, \l0, \n3                   /* s0 + b96 */
    xor     sum, sum, b56
    add_window sum, \n0, \n1, 26

    srli    spare, X0, 27                   /* b27 b59 + b91 */
    xor     sum, sum, spare
    and     X0, \n1, \n2
    xor     X0, X0, \n3
    slli    spare, X0, 32 - 27
    xor     sum, sum, spare

    srli    spare, Y0, 3                    /* b3 b67 */
    xor     sum, sum, spare
    and     Y0, \n1, \n3
    slli    spare, Y0, 32 - 3
    xor     sum, sum, spare

    window  left, \n0, \n1, 11
    add_product sum, left, b13
    window  b13, \n1, \n2, 45
    xor     \y, b13, \n2                    /* b45 + b64 */
    xor     \y, \y, b36

    add_window sum, \p0, \p32, 17           /* b17 b18 */
    window  left, \n0, \n1, 22
    window  right, \p0, \p32, 24
    add_product sum, left, right            /* b22 b24 b25 */
    window  left, \n2, \n3, 65
    and     \p0, left, \n2
    add_product sum, left, b61

    window  b36, \n2, \n3, 68
    window  left, \n2, \n3, 84
    add_product sum, left, b36

    add_window sum, \q32, \q64, 48          /* b40 b48 */
    window  b56, \n2, \n3, 88
    and     \q32, b56, \n3
    window  left, \q64, \q32, 78
    window  right, \n2, \n3, 82
    add_product sum, left, right            /* b70 b78 b82 */

    window  left, \n2, \n3, 92
    window  b61, \n2, \n3, 93
    window  right, \n2, \n3, 95
    and     left, left, b56
    and     left, left, b61
    add_product sum, left, right            /* b88 b92 b93 b95 */

    /* The rest of y. `right` is still b95. */
    add_window \y, \n0, \n1, 2
    add_window \y, \n0, \n1, 15
    add_window \y, \n2, \n3, 73
    add_window \y, \n2, \n3, 89
    add_window \y, \l2, \l3, 93
    window  left, \l1, \l2, 42
    add_product \y, left, right
    window  left, \l2, \l3, 94
    and     left, left, right
    add_window left, \l0, \l1, 8
    window  right, \n0, \n1, 12
    add_product \y, left, right             /* b12 (s8 + b95 s94) */
    window  left, \l0, \l1, 13
    window  right, \l0, \l1, 20
    add_product \y, left, right
    window  left, \l1, \l2, 60
    window  right, \l2, \l3, 79
    add_product \y, left, right

    xor     \n0, \n0, sum

    /* The LFSR's feedback. */
    xor     sum, \l3, s38
    add_window sum, \l0, \l1, 7
    window  s38, \l2, \l3, 70
    xor     sum, sum, s38
    add_window sum, \l2, \l3, 81
    xor     \l0, \l0, sum
.endm

/* Moves each word down by one place, and the first to the end. */
.macro cycle first, others:vararg
    mv      spare, \first
    cycle_rest \first, \others
.endm

.macro cycle_rest to, from, others:vararg
    .ifb \from
    mv      \to, spare
    .else
    mv      \to, \from
    cycle_rest \from, \others
    .endif
.endm

/* One step of a loop that is not unrolled. */
.macro step_in_place n0, n1, n2, n3, l0, l1, l2, l3
    step    early, \n0, \n1, \n2, \n3, \l0, \l1, \l2, \l3, P_WORDS, Q_WORDS
    cycle   \n0, \n1, \n2, \n3
    cycle   \l0, \l1, \l2, \l3
    cycle   P_WORDS
    cycle   Q_WORDS
.endm

/* 16 steps. The first 12 feed y back, and the last two of those add the key. */
.macro initialise n0, n1, n2, n3, l0, l1, l2, l3
#define steps_left limit
    sw      \n0, 0(sp)
    sw      \n1, 4(sp)
    sw      \n2, 8(sp)
    sw      \n3, 12(sp)
    li      steps_left, 16
    mv      late, sp
    .balign 4
.Linitial_step:
    step_in_place \n0, \n1, \n2, \n3, \l0, \l1, \l2, \l3
    addi    steps_left, steps_left, -1
    sltiu   spare, steps_left, 4
    bnez    spare, .Lfill
    xor     \n3, \n3, early
    xor     \l3, \l3, early
    sltiu   spare, steps_left, 6
    beqz    spare, .Linitial_step
    lw      left, 0(late)
    lw      right, 8(late)
    xor     \n3, \n3, left
    xor     \l3, \l3, right
    sw      zero, 0(late)
    sw      zero, 8(late)
    addi    late, late, 4
    j       .Linitial_step

    /* Two words for the accumulator, and then two for the shift register. */
.Lfill:
    sw      early, ACCUMULATOR(cursor)
    addi    cursor, cursor, 4
    li      spare, 2
    bne     steps_left, spare, .Lfilled_word
    addi    cursor, grain_pointer, AUTH - ACCUMULATOR
.Lfilled_word:
    bnez    steps_left, .Linitial_step
    move_registers sw, \n0, \n1, \n2, \n3, \l0, \l1, \l2, \l3
.endm

/* 64 clocks give a word of keystream and a word for the shift register. */
.macro next_words n0, n1, n2, n3, l0, l1, l2, l3, p0, p32, q32, q64
    step    early, \n0, \n1, \n2, \n3, \l0, \l1, \l2, \l3, \p0, \p32, \q32, \q64
    step    late, \n1, \n2, \n3, \n0, \l1, \l2, \l3, \l0, \p32, \p0, \q64, \q32
    split   early, late, left, spare
    sw      early, TEXT(cursor)
    sw      late, (AUTH + 8)(cursor)
    addi    cursor, cursor, 4
.endm

/* The names of the words come full circle in four steps. */
.macro generate n0, n1, n2, n3, l0, l1, l2, l3
    .balign 4
.Lfour_steps:
    next_words \n0, \n1, \n2, \n3, \l0, \l1, \l2, \l3, P_WORDS, Q_WORDS
    beq     cursor, limit, .Lhalfway
    next_words \n2, \n3, \n0, \n1, \l2, \l3, \l0, \l1, P_WORDS, Q_WORDS
    bne     cursor, limit, .Lfour_steps
    move_registers sw, \n0, \n1, \n2, \n3, \l0, \l1, \l2, \l3
    j       .Lreturn
.Lhalfway:
    move_registers sw, \n2, \n3, \n0, \n1, \l2, \l3, \l0, \l1
.endm

    .text
    .balign 4

/* (a0 g) */
function grain_initialise
    enter_frame
    resume  NFSR_WORDS, LFSR_WORDS, P_WORDS, Q_WORDS
    initialise NFSR_WORDS, LFSR_WORDS
    j       .Lreturn
end_function grain_initialise

/* (a0 g, a1 words) */
function grain_generate
    enter_frame
    slli    limit, limit, 2
    add     limit, limit, cursor
    resume  NFSR_WORDS, LFSR_WORDS, P_WORDS, Q_WORDS
    generate NFSR_WORDS, LFSR_WORDS
.Lreturn:
    restore_and_return
end_function grain_generate
