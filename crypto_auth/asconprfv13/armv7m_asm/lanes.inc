/* Generated from src/ascon/armv7m/lanes.inc. Do not edit. */
/* The state in Thumb-2 registers, the same for every primitive.
 *
 *   r2-r6   word a of X0..X4: the even bits, rotated right by SKEW
 *   r7-r11  word b of X0..X4: the odd bits
 *   r0, r1  DATA, a lane in transit      r12, lr  scratch
 *
 * A lane rotation is then two word rotations, which cost nothing as operands. r12 carries nothing
 * into a call, since a linker's veneer may use it. Instructions are written in the form that sets
 * the flags wherever that has a 16-bit encoding.
 */

#include "lane_constants.inc"

    .syntax unified
    .thumb

#define x0a r2
#define x1a r3
#define x2a r4
#define x3a r5
#define x4a r6
#define x0b r7
#define x1b r8
#define x2b r9
#define x3b r10
#define x4b r11
#define data_a r0
#define data_b r1
#define tmp r12

#define X0 x0a, x0b
#define X1 x1a, x1b
#define X2 x2a, x2b
#define X3 x3a, x3b
#define X4 x4a, x4b
#define DATA data_a, data_b

/* It lets one load supply both words of a round constant. */
#define SKEW 4

.macro far_address register, table
    movw    \register, #:lower16:(\table - (.Lanchor\@ + 4))
    movt    \register, #:upper16:(\table - (.Lanchor\@ + 4))
.Lanchor\@:
    add     \register, pc
.endm

.macro copy_lane a, b, other_a, other_b
    mov     \a, \other_a
    mov     \b, \other_b
.endm

.macro xor_lane a, b, other_a, other_b
    eors    \a, \a, \other_a
    eors    \b, \b, \other_b
.endm

/* Sets .Lword_a and .Lword_b to the words of a 64-bit literal. */
.macro split_constant literal
    halves_of \literal
    interleave_halves SKEW
.endm

.macro set_word register, value
    movw    \register, #(\value & 0xffff)
    .if (\value >> 16) & 0xffff
    movt    \register, #((\value >> 16) & 0xffff)
    .endif
.endm

.macro set_lane a, b, value
    split_constant \value
    set_word \a, .Lword_a
    set_word \b, .Lword_b
.endm

.macro flip_bit a, b, bit
    .if (\bit) % 2
    eor     \b, \b, #(1 << ((\bit) / 2))
    .else
    eor     \a, \a, #(1 << (((\bit) / 2 + 32 - SKEW) % 32))
    .endif
.endm
