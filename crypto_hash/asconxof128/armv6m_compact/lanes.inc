/* Generated from src/ascon/armv6m/interleaved.inc. Do not edit. */
/* Lanes as their even bits, word a, and their odd bits, word b, also between permutations. Word a is
 * rotated right by SKEW. round.inc gives the registers; r12 points to the next round's constant. */

#include "round.inc"

/* It lets one byte supply both words of a round constant. */
#define SKEW 4

/* Only a register can give the amount. r7 does, and keeps it while it does not change. */
.macro rotate word, amount
    .if .Lamount != \amount
    movs    r7, #\amount
    .set .Lamount, \amount
    .endif
    rors    \word, r7
.endm

/* Each lane's linear layer on its words, with >> for a rotation. `new` gets the first result. */

/* new = a ^ b >> 2 ^ b >> 23, and a = b ^ a >> 16 ^ a >> 27 */
.macro diffuse_x1 new, a, b
    movs    \new, \b
    rotate  \new, 21
    eors    \new, \b
    rotate  \new, 2
    eors    \new, \a
    rotate  \a, 27
    eors    \b, \a
    rotate  \a, 21
    eors    \a, \b
.endm

/* new = a ^ a >> 5 ^ b >> 12, and a = b ^ a >> 5 ^ b >> 5 */
.macro diffuse_x3 new, a, b
    movs    \new, \b
    rotate  \new, 7
    eors    \new, \a
    rotate  \new, 5
    eors    \new, \a
    eors    \a, \b
    rotate  \a, 5
    eors    \a, \b
.endm

/* new = b ^ a ^ a >> 17, and b = a ^ b >> 7 ^ b >> 24 */
.macro diffuse_x4 new, a, b
    movs    \new, \a
    rotate  \new, 17
    eors    \new, \b
    eors    \new, \a
    rotate  \b, 24
    eors    \a, \b
    rotate  \b, 15
    eors    \b, \a
.endm

/* new = a ^ a >> 14 ^ b >> 13, and a = b ^ a >> 6 ^ b >> 14 */
.macro diffuse_x0 new, a, b
    movs    \new, \b
    rotate  \new, 31
    eors    \new, \a
    rotate  \new, 14
    eors    \new, \a
    rotate  \a, 6
    eors    \a, \b
    rotate  \b, 14
    eors    \a, \b
.endm

/* new = a ^ a >> 3 ^ b >> 4, and a = b ^ a >> 29 ^ b >> 3 */
.macro diffuse_x2 new, a, b
    movs    \new, \b
    rotate  \new, 1
    eors    \new, \a
    rotate  \new, 3
    eors    \new, \a
    rotate  \b, 3
    eors    \a, \b
    rotate  \a, 29
    eors    \a, \b
.endm

/* Five swaps interleave a lane. Each trades the choice of word for one bit of the position in it:
 * the upper fields of r0 change places with the lower fields of r1. */
.macro swap_fields width, mask
    lsrs    r2, r0, #\width
    eors    r2, r1
    .if \width == 16
    uxth    r2, r2
    .else
    ands    r2, \mask
    .endif
    eors    r1, r2
    lsls    r2, #\width
    eors    r0, r2
.endm

.macro load_masks
    adr     r2, .Lmasks
    ldm     r2!, {r4-r7}
.endm

.macro rounds_subroutine
    .thumb_func
ascon_rounds:
    adr     r0, .Lconstants_end
    subs    r0, r0, r1
    mov     r12, r0
    pop_state 0
    b       .Lnext_constant
.Lround:
    lsls    r3, #(32 - SKEW)
    eors    r4, r3
    eors    r5, r7
    substitute r0, r2, r4, r6, r1, r3, r7       /* y0..y4 in r4, r6, r3, r0, r2 */
    exchange r1, x1b, r0
    exchange r0, x3b, r2
    exchange r7, x4b, r4
    exchange r4, x0b, r3
    substitute r4, r1, r5, r0, r7, r3, r2       /* y0..y4 in r5, r0, r3, r4, r1 */

    .set .Lamount, 0
    diffuse_x1 r2, r6, r0
    exchange r0, x1b, r6
    diffuse_x3 r6, r0, r4
    exchange r4, x3b, r0
    diffuse_x4 r0, r4, r1
    exchange r4, x4b, r0
    diffuse_x0 r0, r4, r5
    exchange r5, x0b, r4
    diffuse_x2 r4, r5, r3
.Lnext_constant:
    mov     r7, r12
    ldrb    r3, [r7]
    adds    r7, #1
    mov     r12, r7
    lsrs    r7, r3, #4
    bne     .Lround
    push_state 0
    bx      lr

/* These two take and give r0 and r1, and clobber r2 and r4-r7. */
    .thumb_func
ascon_separate:
    swap_byte_order
    load_masks
    swap_fields 16
    swap_fields 8, r7
    swap_fields 4, r6
    swap_fields 2, r5
    swap_fields 1, r4
    movs    r2, #SKEW
    rors    r0, r2
    bx      lr

    .thumb_func
ascon_merge:
    movs    r2, #(32 - SKEW)
    rors    r0, r2
#if ASCON_EXTENDABLE || ASCON_CUSTOMIZED || defined(CRYPTO_KEYBYTES)
    load_masks
    swap_fields 1, r4
    swap_fields 2, r5
    swap_fields 4, r6
    swap_fields 8, r7
#else /* a digest has only four lanes */
    adr     r5, .Lmasks
    movs    r4, #1
.Lnext_width:
    ldm     r5!, {r6}
    movs    r2, r0
    lsrs    r2, r4
    eors    r2, r1
    ands    r2, r6
    eors    r1, r2
    lsls    r2, r4
    eors    r0, r2
    adds    r4, r4
    cmp     r4, #16
    bne     .Lnext_width
#endif
    swap_fields 16
    swap_byte_order
    bx      lr

    .balign 4
.Lmasks:
    .word   0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff
    .irp index, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    interleave_round_constant \index
    .byte   .Leven | (.Lodd << 4)
    .endr
.Lconstants_end:
    .hword  0
.endm

.macro swap_byte_order
#if ASCON_BIG_ENDIAN
    rev     r2, r0
    rev     r0, r1
    movs    r1, r2
#endif
.endm

.macro permute rounds
    movs    r1, #\rounds
    permute_by_r1
.endm

.macro permute_by_r1
    bl      ascon_rounds
.endm

/* r0 and r1 between eight bytes and the two words of a lane on the stack. */
.macro lane_from_bytes
    bl      ascon_separate
.endm

.macro lane_to_bytes
    bl      ascon_merge
.endm

/* Sets .Lword_a and .Lword_b to the words on the stack of the lane in .Lhigh and .Llow. */
.macro stored_words
    interleave_halves SKEW
.endm

/* Sets .Loffset and .Lshift to the word on the stack, and the place in it, of a lane's bit. */
.macro find_bit bit
    .set .Loffset, 4 * ((\bit) % 2)
    .set .Lshift, ((\bit) / 2 + (32 - SKEW) * (1 - (\bit) % 2)) % 32
.endm
