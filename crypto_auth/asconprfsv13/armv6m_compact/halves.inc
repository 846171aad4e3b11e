/* Generated from src/ascon/armv6m/halves.inc. Do not edit. */
/* Lanes as their low half, word a, and their high half, word b. Between permutations the state is
 * the 40 bytes of the specification. round.inc gives the registers; r12 is the round's constant. */

#include "round.inc"

#define FIRST_CONSTANT(rounds) (0x3c + 15 * (rounds))

/* What a rotation of the lane brings into a word from that word itself, and from the other. */
.macro shift_own to, word, amount
    .if \amount < 32
    lsrs    \to, \word, #\amount
    .else
    lsls    \to, \word, #(64 - \amount)
    .endif
.endm

.macro shift_other to, word, amount
    .if \amount < 32
    lsls    \to, \word, #(32 - \amount)
    .else
    lsrs    \to, \word, #(\amount - 32)
    .endif
.endm

.macro add_other to, word, spare, near, far
    shift_other \spare, \word, \near
    eors    \to, \spare
    shift_other \spare, \word, \far
    eors    \to, \spare
.endm

/* The linear layer of a lane whose halves are `one` and `other`, in either order. The first
 * result goes to `new`, and the second stays in `other`. */
.macro diffuse new, one, other, spare, near, far
    shift_own \new, \one, \near
    eors    \new, \one
    shift_own \spare, \one, \far
    eors    \new, \spare
    add_other \new, \other, \spare, \near, \far
    shift_own \spare, \other, \near
    eors    \spare, \other
    shift_own \other, \other, \far
    eors    \other, \spare
    add_other \other, \one, \spare, \near, \far
.endm

/* From the first constant, in both r3 and r12. */
.macro loop_over_rounds
.Lround:
    eors    r4, r3
    substitute r0, r2, r4, r6, r1, r3, r7       /* y0..y4 in r4, r6, r3, r0, r2 */
    exchange r7, x1b, r4
    exchange r4, x0b, r2
    exchange r1, x4b, r0
    exchange r0, x3b, r3
    substitute r4, r7, r5, r0, r1, r3, r2       /* y0..y4 in r5, r0, r3, r4, r7 */

    diffuse r2, r6, r0, r1, 39, 61              /* X1 */
    exchange r6, x1b, r0
    diffuse r0, r6, r5, r1, 19, 28              /* X0 */
    exchange r1, x0b, r5
    diffuse r5, r7, r1, r6, 7, 41               /* X4 */
    exchange r6, x4b, r5
    diffuse r5, r4, r6, r7, 10, 17              /* X3 */
    exchange r4, x3b, r5
    diffuse r5, r3, r4, r7, 1, 6                /* X2 */

    mov     r3, r12
    subs    r3, #15
    cmp     r3, #FIRST_CONSTANT(0)
    beq     .Lpermuted
    mov     r12, r3
    b       .Lround
.Lpermuted:
.endm

.macro rounds_subroutine
    .thumb_func
    rounds_entry ascon_rounds
    mov     r12, r0
    pop_state ASCON_BIG_ENDIAN
    mov     r3, r12
#if ROUNDS_ARE_LINKED
    push    {lr}
    bl      ascon_rounds_in_registers
    pop     {r3}
    mov     lr, r3
#else
    loop_over_rounds
#endif
    push_state ASCON_BIG_ENDIAN
    bx      lr

#if ROUNDS_ARE_LINKED
    .thumb_func
    rounds_entry ascon_rounds_in_registers
    mov     r12, r3
    loop_over_rounds
    bx      lr
#endif
.endm

.macro permute rounds
    movs    r0, #FIRST_CONSTANT(\rounds)
    bl      ascon_rounds
.endm

.macro permute_by_r1
    lsls    r0, r1, #4
    subs    r0, r0, r1
    adds    r0, #FIRST_CONSTANT(0)
    bl      ascon_rounds
.endm

/* r0 and r1 between eight bytes and the two words of a lane on the stack. */
.macro lane_from_bytes
.endm

.macro lane_to_bytes
.endm

.macro reverse_bytes symbol, word
    .set \symbol, ((\word & 0xff) << 24) | ((\word & 0xff00) << 8) | ((\word >> 8) & 0xff00) | ((\word >> 24) & 0xff)
.endm

/* Sets .Lword_a and .Lword_b to the words on the stack of the lane in .Lhigh and .Llow. */
.macro stored_words
#if ASCON_BIG_ENDIAN
    reverse_bytes .Lword_a, .Lhigh
    reverse_bytes .Lword_b, .Llow
#else
    .set .Lword_a, .Llow
    .set .Lword_b, .Lhigh
#endif
.endm

/* Sets .Loffset and .Lshift to the word on the stack, and the place in it, of a lane's bit. */
.macro find_bit bit
    .set .Lplace, (\bit) ^ (56 * ASCON_BIG_ENDIAN)
    .set .Loffset, 4 * (.Lplace / 32)
    .set .Lshift, .Lplace % 32
.endm
