/* Generated from src/ascon/rv32/lanes/bytes.inc. Do not edit. */
/* Lanes in byte form, for hardware that permutes them so: nothing is ever converted. */

#define LANES_ARE_BYTES 1

.macro load_constants
.endm

.macro reverse_constant symbol
    .set \symbol, ((\symbol >> 8) & 0x00ff00ff) | ((\symbol & 0x00ff00ff) << 8)
    .set \symbol, (\symbol >> 16) | ((\symbol & 0xffff) << 16)
.endm

/* Sets .Lword_a and .Lword_b to the words of a 64-bit constant. */
.macro split_constant value
    .set .Lword_a, (\value) & 0xffffffff
    .set .Lword_b, ((\value) >> 32) & 0xffffffff
#if ASCON_BIG_ENDIAN
    reverse_constant .Lword_a
    reverse_constant .Lword_b
#endif
.endm

.macro lane_to_bytes dst_a, dst_b, a, b
    copy_lane \dst_a, \dst_b, \a, \b
.endm

.macro lane_from_bytes a, b
.endm

/* XORs bit TOP_BIT_SOURCE of `bits` into bit 63 of a big-endian lane. Clobbers tmp0. */
#define TOP_BIT_SOURCE 7
.macro xor_top_bit a, b, bits
    andi    tmp0, \bits, 1 << TOP_BIT_SOURCE
    xor     \b, \b, tmp0
.endm
