/* Spongent-pi[160] on 32 blocks, with a word for each bit of the state. pLayer is then addressing.
 *
 * Bits 16g to 16g + 15 keep to themselves for two rounds. The first takes bit 16g + 4c + b to
 * 40b + 4g + c, and the second on to 40c + 10b + g. So a pass loads and stores each word once for
 * two rounds, from one buffer to the other.
 */

#define source a0 /* moves on by 16 words a group */
#define target a1 /* and this by one */
#define X a2, a3, a4, a5
#define spare t4
#define counter t5 /* into the table */
#define last_pass t6
#define last_plain_group ra

/* Between the two rounds, by c and in each by b. */
#define MIDDLE_0 s0, s1, s2, s3
#define MIDDLE_1 s4, s5, s6, s7
#define MIDDLE_2 s8, s9, s10, s11
#define MIDDLE_3 t0, t1, t2, t3
#define MIDDLE MIDDLE_0, MIDDLE_1, MIDDLE_2, MIDDLE_3

#define LOCAL_BYTES 0
#define SAVED_REGISTERS 13
#define CLEARED_ON_RETURN X, MIDDLE_3

#include "core.inc"

.macro load_constants
    lla     counter, .Lcounter_bits
    addi    last_pass, counter, ROUNDS
.endm

/* Adds the counter of round 0 or 1 of the pass to those of the words that take it.
 * The first is bit `position` of the state. */
.macro add_counter round, position, words:vararg
    begin_part constant
    .set .Lposition, \position
    .irp word, \words
    .set .Lbit, .Lposition
    .if .Lposition >= BLOCK_BITS / 2
    .set .Lbit, BLOCK_BITS - 1 - .Lposition
    .endif
    .if .Lbit < 7
    lb      spare, (\round + 6 - .Lbit)(counter)
    xor     \word, \word, spare
    .endif
    .set .Lposition, .Lposition + 1
    .endr
    end_part
.endm

.macro first_round g, c, outputs:vararg
    move_words lw, source, (16*\c), 4, X
    add_counter 0, (16*\g+4*\c), X
    sbox    \outputs, X
.endm

.macro second_round g, b, inputs:vararg
    add_counter 1, (40*\b+4*\g), \inputs
    sbox    X, \inputs
    move_words sw, target, (4*10*\b), (4*40), X
.endm

.macro group g, p0, p1, p2, p3, q0, q1, q2, q3, r0, r1, r2, r3, u0, u1, u2, u3
    first_round \g, 0, \p0, \p1, \p2, \p3
    first_round \g, 1, \q0, \q1, \q2, \q3
    first_round \g, 2, \r0, \r1, \r2, \r3
    first_round \g, 3, \u0, \u1, \u2, \u3
    second_round \g, 0, \p0, \q0, \r0, \u0
    second_round \g, 1, \p1, \q1, \r1, \u1
    second_round \g, 2, \p2, \q2, \r2, \u2
    second_round \g, 3, \p3, \q3, \r3, \u3
    addi    source, source, 4 * 16
    addi    target, target, 4
.endm

    .text
    .balign 4

/* (a0 words, a1 scratch). The passes are even in number, so the result is in `words`. */
function spongent_wide
    begin_part permutation
    enter_frame
    .balign 4
.Lpass:
    group   0, MIDDLE
    group   1, MIDDLE
    addi    last_plain_group, target, 4 * 6
    .balign 4
.Lplain_group:                              /* 2 to 7, which take no counter */
    group   2, MIDDLE
    bne     target, last_plain_group, .Lplain_group
    group   8, MIDDLE
    group   9, MIDDLE
    addi    spare, source, -4 * BLOCK_BITS
    addi    source, target, -4 * 10
    mv      target, spare
    addi    counter, counter, 2
    bne     counter, last_pass, .Lpass
    end_part
    restore_and_return
end_function spongent_wide

    .section .rodata
/* What leaves the top of the counter in each round, as 0 or -1. Bit i leaves 6 - i rounds later. */
.Lcounter_bits:
    .rept ROUNDS + 6
    .byte   -(.Lcounter >> 6)
    step_counter
    .endr
