/* Generated from src/ascon/avr/rounds.inc. Do not edit. */
/* The permutation on the 40 bytes at Z. A round is two passes, the S-box and the linear layer. Each
 * starts with 22 bytes in registers, and loads and stores the other 18. Between rounds:
 *
 *   r2-r7  the low bytes of X0      r8-r15  X1      r16-r23  X3      r26  the round's constant
 *   r0, r1, r24, r25, r28, r29  scratch
 */

#include "lanes.inc"

#define FIRST_CONSTANT(rounds) (0x3c + 15 * (rounds))
#define constant r26

    .set .Lx0, LANE(2, 4, 6, 24)
    .set .Lx1, LANE(8, 10, 12, 14)
    .set .Lx3, LANE(16, 18, 20, 22)

/* The S-box on one byte of each lane. `sum34` and `sum12` start as copies of x3 and x1.
 * It leaves y0 in x1, y1 in x3, y2 in x4, y3 in x0 and y4 in x2. */
.macro substitute x0, x1, x2, x3, x4, sum34, sum12
    eor     \sum34, \x4
    eor     \sum12, \x2
    or      \x3, \sum12
    eor     \x3, \x2
    and     \x2, \sum12
    eor     \x2, \x0
    eor     \x2, \x4                    /* t = (x2 & ~x1) ^ x0 ^ x4 */
    eor     \x3, \x2                    /* y1 = (x3 | sum12) ^ x2 ^ t */
    and     \x4, \sum34
    eor     \x4, \sum12
    com     \x4                         /* y2 = ~((x4 & ~x3) ^ sum12) */
    or      \x0, \sum34
    eor     \x0, \sum12                 /* y3 = (x0 | sum34) ^ sum12 */
    or      \x1, \x2
    eor     \x1, \sum34                 /* y0 = (x1 | t) ^ sum34 */
    eor     \x2, \x1                    /* y4 = y0 ^ t */
.endm

.macro load_pair pair, number, index
    ldd     \pair, Z + OFFSET(\number, \index)
    ldd     \pair + 1, Z + OFFSET(\number, \index + 1)
.endm

/* Storing y1 and y3 frees two registers. */
.macro substitute_column index, x0, x2, x4, sum34, sum12
    substitute (\x0), (8+\index), (\x2), (16+\index), (\x4), (\sum34), (\sum12)
    std     Z + OFFSET(1, \index), 16 + \index
    std     Z + OFFSET(3, \index), \x0
.endm

/* Two columns at once, so that each copy is one instruction. `x2` and `x4` are free pairs. */
.macro substitute_columns index, x2, x4
    load_pair \x2, 2, \index
    load_pair \x4, 4, \index
    .if \index == 0
    eor     \x2, constant
    .endif
    movw    r28, 16 + \index
    movw    r26, 8 + \index
    substitute_column \index, (2+\index), \x2, \x4, 28, 26
    substitute_column (\index+1), (3+\index), (\x2+1), (\x4+1), 29, 27
.endm

/* For the two bytes of X0 that no register holds. */
.macro substitute_high_column index, x2, x4
    ldd     \x2, Z + OFFSET(2, \index)
    ldd     \x4, Z + OFFSET(4, \index)
    ldd     r26, Z + OFFSET(0, \index)
    mov     r28, 16 + \index
    mov     r29, 8 + \index
    substitute_column \index, 26, \x2, \x4, 28, 29
    std     Z + OFFSET(0, \index), 8 + \index
.endm

/* Stores y ^ (y >>> first) ^ (y >>> second), which no register then has unturned. */
.macro diffuse_to_memory number, y, first, second, zero
    .set .Lsum, LANE(22, 14, 28, 26)
    copy_lane .Lsum, \y
    rotate  .Lsum, \first, \zero
    xor_lane .Lsum, \y
    rotate  \y, \second, \zero
    xor_lane .Lsum, \y
    store_lane .Lsum, \number
.endm

/* x ^= (x >>> outer) ^ (x >>> (inner + outer)). `copy` is a symbol, and its lane starts as x. */
.macro diffuse x, copy, inner, outer, zero
    rotate  \copy, \inner, \zero
    xor_lane \copy, \x
    rotate  \copy, \outer, \zero
    xor_lane \x, \copy
.endm

/* A product with 16 is a byte rotated by four bits, over two registers. */
.macro diffuse_x0 copy, zero
#ifdef __AVR_HAVE_MUL__
    rotate  \copy, -9, \zero
    xor_lane \copy, .Lx0
    ldi     r29, 16
    .irp index, 0, 1, 2, 3, 4, 5, 6, 7      /* X0 ^= copy >>> 28 */
    find_byte .Lfrom, \copy, \index
    mul     .Lfrom, r29
    find_byte .Lto, .Lx0, (\index+4)
    eor     .Lto, r0
    find_byte .Lto, .Lx0, (\index+5)
    eor     .Lto, r1
    .endr
#else
    diffuse .Lx0, \copy, 9, 19, \zero
#endif
.endm

.macro round
    substitute_columns 0, 0, 24
    substitute_columns 2, 16, 2
    substitute_columns 4, 18, 4
    substitute_high_column 6, 20, 6
    substitute_high_column 7, 21, 7

    .set .Ly4, LANE(0, 16, 18, 20)
    diffuse_to_memory 4, .Ly4, 7, 41
    clr     r0
    .set .Ly2, LANE(24, 2, 4, 6)
    diffuse_to_memory 2, .Ly2, 6, 1, r0

    clr     r28
    .set .Lcopy, .Lx1                   /* y0 is where x1 was */
    load_lane .Lcopy, 0, 6, 2
    copy_lane .Lx0, .Lcopy
    diffuse_x0 .Lcopy, r28
    store_lane .Lx0, 0, 6, 2

    load_lane .Lx1, 1
    .set .Lcopy, .Lx3
    copy_lane .Lcopy, .Lx1
    diffuse .Lx1, .Lcopy, 22, 39, r28

    load_lane .Lx3, 3
    .set .Lcopy, LANE(0, 24, 26, 28)
    copy_lane .Lcopy, .Lx3
    diffuse .Lx3, .Lcopy, -7, 17
.endm

/* r22 is the first round's constant. It keeps r23-r31, and clears r1. */
.macro rounds_subroutine
    rounds_entry ascon_rounds
    .irp number, 23, 24, 25, 26, 27, 28, 29
    push    \number
    .endr
    mov     constant, r22
    load_lane .Lx0, 0, 0, 6
    load_lane .Lx1, 1
    load_lane .Lx3, 3
.Lround:
    push    constant
    round
    pop     constant
    subi    constant, 15
    cpi     constant, FIRST_CONSTANT(0)
    breq    .Lpermuted
    rjmp    .Lround
.Lpermuted:
    store_lane .Lx0, 0, 0, 6
    store_lane .Lx1, 1
    store_lane .Lx3, 3
    .irp number, 29, 28, 27, 26, 25, 24, 23
    pop     \number
    .endr
    clr     r1
    ret
.endm
