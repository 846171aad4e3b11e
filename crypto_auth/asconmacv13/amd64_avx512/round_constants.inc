/* Generated from src/ascon/lanes64/round_constants.inc. Do not edit. */
/* Of round i, from 0 to 11. A shorter permutation is the last of these rounds. */
#define ROUND_CONSTANT(i) (0xf0 - 0x0f * (i))
#define LAST_ROUND 11

/* Runs the macro `round` on the numbers of the last `count` rounds. */
.macro each_round count
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    .if \number > LAST_ROUND - \count
    round   \number
    .endif
    .endr
.endm
