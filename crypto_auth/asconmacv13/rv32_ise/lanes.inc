/* Generated from src/ascon/rv32/lanes/interleaved.inc. Do not edit. */
/* Bit-interleaved lanes: word a holds the even bits, word b the odd bits rotated left by SKEW.
 *
 * A lane rotation is then two word rotations. rotate.inc chooses the skew.
 */

#include "rotate.inc"

#define LANES_ARE_BYTES 0
#define CONVERSION_IS_ITS_OWN_INVERSE 0

#include "interleave.inc"

/* Sets .Lword_a and .Lword_b to the words of a 64-bit constant. */
.macro split_constant value
    .set .Lword_a, 0
    .set .Lword_b, 0
    .set .Lbit, 0
    .rept 32
    .set .Lword_a, .Lword_a | ((((\value) >> (2 * .Lbit)) & 1) << .Lbit)
    .set .Lword_b, .Lword_b | ((((\value) >> (2 * .Lbit + 1)) & 1) << ((.Lbit + SKEW) % 32))
    .set .Lbit, .Lbit + 1
    .endr
.endm

/* dst = base ^ (src >>> amount) on lanes; src is not dst.
 * An odd amount exchanges the even and the odd bits. */
.macro xor_rotated dst_a, dst_b, base_a, base_b, src_a, src_b, amount
    .set .Lhalf, (\amount) / 2
    .if (\amount) % 2
    .set .Lodd_to_even, .Lhalf + SKEW
    .set .Leven_to_odd, .Lhalf + 1 - SKEW
    xor_rotated_word \dst_a, \base_a, \src_b, .Lodd_to_even
    xor_rotated_word \dst_b, \base_b, \src_a, .Leven_to_odd
    .else
    xor_rotated_word \dst_a, \base_a, \src_a, .Lhalf
    xor_rotated_word \dst_b, \base_b, \src_b, .Lhalf
    .endif
.endm

/* dst = the lane in byte form; dst may be the lane itself. Clobbers tmp0 and tmp1. */
.macro lane_to_bytes dst_a, dst_b, a, b
    begin_part interleaving
    rotate  \dst_b, \b, SKEW, tmp0
    merge_bits \dst_a, \dst_b, \a
    end_part
.endm

/* The inverse, in place. */
.macro lane_from_bytes a, b
    begin_part interleaving
    separate_bits \a, \b
    rotate  \b, \b, (32-SKEW), tmp0
    end_part
.endm

/* XORs bit TOP_BIT_SOURCE of `bits` into bit 63 of a lane. Clobbers tmp0. */
.macro xor_top_bit a, b, bits
#if SKEW
#define TOP_BIT_SOURCE (SKEW - 1)
    andi    tmp0, \bits, 1 << TOP_BIT_SOURCE
#else
#define TOP_BIT_SOURCE 0
    slli    tmp0, \bits, 31
#endif
    xor     \b, \b, tmp0
.endm
