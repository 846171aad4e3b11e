/* Generated from src/ascon/armv6m/round.inc. Do not edit. */
/* What both forms of the round share. During a permutation the state fills the registers:
 *
 *   r0, r2, r4, r6, r1  word a of X0..X4      r5      word b of X2
 *   r8-r11              word b of the others  r3, r7  scratch      r12  the round
 *
 * Only r0-r7 can compute. So the words a go through the S-box, change places with the words b, and
 * come back one lane at a time for the linear layer. The registers are chosen so that each word ends
 * the round where it began.
 */

#define x0b r8
#define x1b r9
#define x3b r10
#define x4b r11

/* The S-box on one word of each lane. It leaves y0 in x2, y1 in x3, y2 in `y2`, y3 in x0 and y4 in
 * x1, and x4 is then free. */
.macro substitute x0, x1, x2, x3, x4, y2, sum04
    movs    \sum04, \x0
    eors    \sum04, \x4
    mvns    \y2, \x4
    orrs    \y2, \x3
    eors    \x2, \x1                    /* sum12 */
    eors    \x4, \x3                    /* sum34 */
    eors    \y2, \x2                    /* y2 = (x3 | ~x4) ^ sum12 */
    orrs    \x0, \x4
    eors    \x0, \x2                    /* y3 = (x0 | sum34) ^ sum12 */
    eors    \x3, \x1
    orrs    \x3, \x2
    eors    \x3, \sum04                 /* y1 = ((x3 ^ x1) | sum12) ^ sum04 */
    eors    \x2, \sum04
    orrs    \x2, \x1
    eors    \x2, \x4                    /* y0 = ((sum12 ^ sum04) | x1) ^ sum34 */
    bics    \x1, \sum04
    eors    \x1, \x4                    /* y4 = (x1 & ~sum04) ^ sum34 */
.endm

/* Fetches the word in a high register, and parks another there. */
.macro exchange fetched, high, parked
    mov     \fetched, \high
    mov     \high, \parked
.endm

/* A lane comes off the stack in `a` and `next`. If `swapped`, those are its big-endian bytes. */
.macro take_lane a, next, b, swapped
    .if \swapped
    rev     \a, \a
    mov     \b, \a
    rev     \a, \next
    .else
    mov     \b, \next
    .endif
.endm

.macro give_lane a, next, b, swapped
    .if \swapped
    rev     \next, \a
    mov     \a, \b
    rev     \a, \a
    .else
    mov     \next, \b
    .endif
.endm

.macro turn_x2 swapped
    .if \swapped
    rev     r3, r4
    rev     r4, r5
    movs    r5, r3
    .endif
.endm

.macro pop_state swapped
    pop     {r0-r7}
    take_lane r0, r1, x0b, \swapped
    take_lane r2, r3, x1b, \swapped
    turn_x2 \swapped
    take_lane r6, r7, x3b, \swapped
    pop     {r1, r3}
    take_lane r1, r3, x4b, \swapped
.endm

.macro push_state swapped
    give_lane r1, r3, x4b, \swapped
    push    {r1, r3}
    give_lane r6, r7, x3b, \swapped
    turn_x2 \swapped
    give_lane r2, r3, x1b, \swapped
    give_lane r0, r1, x0b, \swapped
    push    {r0-r7}
.endm
