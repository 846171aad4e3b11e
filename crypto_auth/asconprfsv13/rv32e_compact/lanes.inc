/* Generated from src/ascon/rv32_compact/halves.inc. Do not edit. */
/* Lanes as halves: word a holds bits 0..31 and word b bits 32..63. Conversions clobber tmp0. */

#define LANES_ARE_BYTES (!ASCON_BIG_ENDIAN)
#define CONVERSION_IS_ITS_OWN_INVERSE 1
#define LANE_REGISTERS ASCON_BIG_ENDIAN
#define alternate_bytes LANE_REGISTER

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

.macro word_to_bytes dst, src
#if ASCON_BIG_ENDIAN
    begin_part byte_order
    and     tmp0, \src, alternate_bytes
    srli    \dst, \src, 8
    slli    tmp0, tmp0, 8
    and     \dst, \dst, alternate_bytes
    add     \dst, \dst, tmp0            /* unlike `or`, it compresses with any register */
    srli    tmp0, \dst, 16
    slli    \dst, \dst, 16
    add     \dst, \dst, tmp0
    end_part
#else
    move    \dst, \src
#endif
.endm

/* dst = the lane in byte form; dst may be the lane itself. */
.macro lane_to_bytes dst_a, dst_b, a, b
    word_to_bytes \dst_a, \a
    word_to_bytes \dst_b, \b
.endm

/* The inverse, in place. */
.macro lane_from_bytes a, b
    lane_to_bytes \a, \b, \a, \b
.endm

/* XORs bit TOP_BIT_SOURCE of `bits` into bit 63 of a lane. */
#define TOP_BIT_SOURCE 0
.macro xor_top_bit a, b, bits
    slli    tmp0, \bits, 31
    xor     \b, \b, tmp0
.endm
