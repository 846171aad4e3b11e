/* Generated from src/ascon/rv32_looped/looped.inc. Do not edit. */
/* What the kernels with one round of code share.
 *
 *   a0-a2, s0, s1    word a of X0..X4       a3-a5  scratch
 *   a6, a7, t1-t3    word b of X0..X4       t4     constant
 *
 * Words a and the scratch are in the registers that compressed instructions reach. Lane 2 is held
 * complemented. The kernel includes round.inc, which says which bits a word holds.
 */

#define x0a a0
#define x0b a6
#define x1a a1
#define x1b a7
#define x2a a2
#define x2b t1
#define x3a s0
#define x3b t2
#define x4a s1
#define x4b t3
#define X0 x0a, x0b
#define X1 x1a, x1b
#define X2 x2a, x2b
#define X3 x3a, x3b
#define X4 x4a, x4b
#define tmp0 a3
#define tmp1 a4
#define tmp2 a5

#define constant t4

#define sum12 tmp0
#define sum34 tmp1
#define shared tmp2
#include "sbox.inc"
#include "rounds_place.inc"
#include "shorthand.inc"

/* Leaves `constant` at the next round's. */
.macro round
    begin_part "constant"               /* quoted, since the word also names a register */
    add_constant
    end_part
    substitute x0a, x1a, x2a, x3a, x4a
    substitute x0b, x1b, x2b, x3b, x4b
    begin_part linear
    diffuse X0, 19, 28
    diffuse X1, 39, 61
    diffuse X2, 1, 6
    diffuse X3, 10, 17
    diffuse X4, 7, 41
    end_part
    addi    constant, constant, 15
.endm
