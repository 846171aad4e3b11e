/* Generated from src/elephant/rv32/slicing.S. Do not edit. */
/* A matrix of 32 by 32 bits, transposed in two passes over memory. */

#define cursor a0
#define limit a1
#define spare a2
#define mask1 t0
#define mask2 t1
#define mask4 t2
#define mask8 t0 /* in the second pass */
#define FOUR_WORDS a3, a4, a5, a6
#define EIGHT_WORDS FOUR_WORDS, a7, t3, t4, t5

#include "core.inc"

.macro swap_pairs distance, mask, low, high, others:vararg
    exchange \low, \high, \distance, \mask, spare
    .ifnb \others
    swap_pairs \distance, \mask, \others
    .endif
.endm

.macro transpose_within_bytes w0, w1, w2, w3, w4, w5, w6, w7
    swap_pairs 1, mask1, \w0, \w1, \w2, \w3, \w4, \w5, \w6, \w7
    swap_pairs 2, mask2, \w0, \w2, \w1, \w3, \w4, \w6, \w5, \w7
    swap_pairs 4, mask4, \w0, \w4, \w1, \w5, \w2, \w6, \w3, \w7
.endm

    .text
    .balign 4

/* (a0 words) */
function spongent_transpose
    begin_part interleaving
    li      mask1, 0x55555555
    li      mask2, 0x33333333
    li      mask4, 0x0f0f0f0f
    addi    limit, cursor, 4 * 32
.Leight_neighbours:
    move_words lw, cursor, 0, 4, EIGHT_WORDS
    transpose_within_bytes EIGHT_WORDS
    move_words sw, cursor, 0, 4, EIGHT_WORDS
    addi    cursor, cursor, 4 * 8
    bne     cursor, limit, .Leight_neighbours

    li      mask8, 0x00ff00ff
    addi    cursor, cursor, -4 * 8
.Levery_eighth:
    move_words lw, cursor, (-4*24), (4*8), FOUR_WORDS
    transpose_bytes mask8, spare, FOUR_WORDS
    move_words sw, cursor, (-4*24), (4*8), FOUR_WORDS
    addi    cursor, cursor, 4
    bne     cursor, limit, .Levery_eighth
    clear   spare, EIGHT_WORDS
    end_part
    ret
end_function spongent_transpose
