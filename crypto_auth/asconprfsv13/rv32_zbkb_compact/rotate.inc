/* Generated from src/ascon/rv32/rotate/two_step.inc. Do not edit. */
/* A shift or a rotation, and then an XOR. All clobber tmp0, and rotations tmp1 too. */

#include "word_rotate.inc"

/* The S-box does not notice if the odd bits are stored rotated. At 4, half of the rotation by 7
 * vanishes, which lanes 3 and 4 both use: 18 rotations a round. */
#define SKEW 4

/* dst = base ^ (src >>> amount) */
.macro xor_rotated_word dst, base, src, amount
    .if (\amount) & 31
    rotate  tmp0, \src, ((\amount)&31), tmp1
    xor     \dst, \base, tmp0
    .else
    xor     \dst, \base, \src
    .endif
.endm

/* dst = base ^ (src >> amount), where the bits that leave src are zero or get masked off. */
.macro xor_shifted_right dst, base, src, amount
    srli    tmp0, \src, \amount
    xor     \dst, tmp0, \base
.endm

.macro xor_shifted_left dst, base, src, amount
    slli    tmp0, \src, \amount
    xor     \dst, \base, tmp0
.endm
