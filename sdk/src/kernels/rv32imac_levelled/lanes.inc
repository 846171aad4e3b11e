/* Generated from src/ascon/rv32/lanes/halves.inc. Do not edit. */
/* Lanes as halves: word a holds bits 0..31 and word b bits 32..63.
 *
 * A round takes 112 instructions, six more than interleaved, but bytes come in and out cheaply.
 */

#define LANES_ARE_BYTES (!ASCON_BIG_ENDIAN)
#define SAVED_REGISTERS 11
#define alternate_bytes t0

.macro load_constants
#if ASCON_BIG_ENDIAN
    li      alternate_bytes, 0x00ff00ff
#endif
.endm

/* Sets .Lword_a and .Lword_b to the words of a 64-bit constant. */
.macro split_constant value
    .set .Lword_a, (\value) & 0xffffffff
    .set .Lword_b, ((\value) >> 32) & 0xffffffff
.endm

/* dst = base ^ (low >> amount) ^ (high << (32 - amount)). Clobbers tmp0 and tmp1. */
.macro xor_funnel dst, base, low, high, amount
    srli    tmp0, \low, \amount
    slli    tmp1, \high, 32 - (\amount)
    xor     tmp0, tmp0, tmp1
    xor     \dst, \base, tmp0
.endm

/* dst = base ^ (src >>> amount) on lanes; src is not dst. Clobbers tmp0 and tmp1. */
.macro xor_rotated dst_a, dst_b, base_a, base_b, src_a, src_b, amount
    .if (\amount) < 32
    xor_funnel \dst_a, \base_a, \src_a, \src_b, \amount
    xor_funnel \dst_b, \base_b, \src_b, \src_a, \amount
    .else
    xor_funnel \dst_a, \base_a, \src_b, \src_a, (\amount-32)
    xor_funnel \dst_b, \base_b, \src_a, \src_b, (\amount-32)
    .endif
.endm

.macro reverse_bytes dst, src
    begin_part byte_order
    srli    tmp0, \src, 8
    and     tmp0, tmp0, alternate_bytes
    and     tmp1, \src, alternate_bytes
    slli    tmp1, tmp1, 8
    or      tmp0, tmp0, tmp1
    slli    \dst, tmp0, 16
    srli    tmp0, tmp0, 16
    or      \dst, \dst, tmp0
    end_part
.endm

/* dst = the lane in byte form; dst may be the lane itself. Clobbers tmp0 and tmp1. */
.macro lane_to_bytes dst_a, dst_b, a, b
#if ASCON_BIG_ENDIAN
    reverse_bytes \dst_a, \a
    reverse_bytes \dst_b, \b
#else
    copy_lane \dst_a, \dst_b, \a, \b
#endif
.endm

/* The inverse, in place. */
.macro lane_from_bytes a, b
    lane_to_bytes \a, \b, \a, \b
.endm

/* XORs bit TOP_BIT_SOURCE of `bits` into bit 63 of a lane. Clobbers tmp0. */
#define TOP_BIT_SOURCE 0
.macro xor_top_bit a, b, bits
    slli    tmp0, \bits, 31
    xor     \b, \b, tmp0
.endm
