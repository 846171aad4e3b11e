/* Generated from src/ascon/rv32/memory.inc. Do not edit. */
/* Lanes to and from memory.
 *
 * The byte form of a lane is its eight bytes as two little-endian words.
 */

#if ASCON_BIG_ENDIAN
#define OFFSET_A 4
#define OFFSET_B 0
#define data_first data_b
#define data_second data_a
#else
#define OFFSET_A 0
#define OFFSET_B 4
#define data_first data_a
#define data_second data_b
#endif

.macro load_byte_form offset, access
    load_word data_a, (\offset+OFFSET_A), \access
    load_word data_b, (\offset+OFFSET_B), \access
.endm

.macro store_byte_form a, b, offset, access
    store_word \a, (\offset+OFFSET_A), \access
    store_word \b, (\offset+OFFSET_B), \access
.endm

/* DATA = the lane at in + offset. Clobbers the scratch. */
.macro load_lane offset, access
    load_byte_form \offset, \access
    lane_from_bytes DATA
.endm

/* Writes a lane at out + offset. Clobbers the scratch. */
.macro store_lane a, b, offset, access
#if LANES_ARE_BYTES
    store_byte_form \a, \b, \offset, \access
#else
    lane_to_bytes DATA, \a, \b
    store_byte_form DATA, \offset, \access
#endif
.endm

/* Calls a subroutine. Without the rounds, all code is within reach of the two-byte form. */
.macro link target
#if PERMUTATION_IS_INLINE && defined(__riscv_compressed)
    c.jal   \target
#else
    jal     \target
#endif
.endm

/* The subroutines for keys, nonces and tags. They take any alignment and advance the pointer.
 * Where there is nothing to convert, their callers handle aligned lanes themselves. */
.macro lane_subroutines
#if LANES_ARE_BYTES
read_lane:
    load_byte_form 0, bytes
    addi    in, in, 8
    ret

write_lane:
    store_byte_form DATA, 0, bytes
    addi    out, out, 8
    ret
#else
read_lane:
    andi    tmp0, in, 3
    bnez    tmp0, .Lread_bytes
    load_byte_form 0, words
.Lread:
    addi    in, in, 8
    lane_from_bytes DATA
    ret
.Lread_bytes:
    load_byte_form 0, bytes
    j       .Lread

write_lane:
    lane_to_bytes DATA, DATA
    andi    tmp0, out, 3
    addi    out, out, 8
    bnez    tmp0, .Lwrite_bytes
    store_byte_form DATA, (-8), words
    ret
.Lwrite_bytes:
    store_byte_form DATA, (-8), bytes
    ret
#endif
.endm

/* Two lanes from `in`, which is left anywhere. */
.macro read_lanes first_a, first_b, second_a, second_b
#if LANES_ARE_BYTES
    andi    tmp0, in, 3
    beqz    tmp0, .Laligned\@
#endif
    link    read_lane
    copy_lane \first_a, \first_b, DATA
    link    read_lane
    copy_lane \second_a, \second_b, DATA
#if LANES_ARE_BYTES
    j       .Lread\@
.Laligned\@:
    lw      \first_a, OFFSET_A(in)
    lw      \first_b, OFFSET_B(in)
    lw      \second_a, (8 + OFFSET_A)(in)
    lw      \second_b, (8 + OFFSET_B)(in)
.Lread\@:
#endif
.endm

/* Two lanes to `out`, likewise. */
.macro write_lanes first_a, first_b, second_a, second_b
#if LANES_ARE_BYTES
    andi    tmp0, out, 3
    beqz    tmp0, .Laligned\@
#endif
    copy_lane DATA, \first_a, \first_b
    link    write_lane
    copy_lane DATA, \second_a, \second_b
    link    write_lane
#if LANES_ARE_BYTES
    j       .Lwritten\@
.Laligned\@:
    write_aligned_lanes \first_a, \first_b, \second_a, \second_b
.Lwritten\@:
#endif
.endm

/* The same, where `out` is known to be a multiple of 4. */
.macro write_aligned_lanes first_a, first_b, second_a, second_b
#if LANES_ARE_BYTES
    store_byte_form \first_a, \first_b, 0, words
    store_byte_form \second_a, \second_b, 8, words
#else
    write_lanes \first_a, \first_b, \second_a, \second_b
#endif
.endm

/* Leaves tmp0 zero only if the 16 bytes at `in` equal the first two lanes. Clobbers all three. */
.macro compare_tag first_a, first_b, second_a, second_b, spare_a, spare_b
    read_lanes \spare_a, \spare_b, DATA
    xor_lane \first_a, \first_b, \spare_a, \spare_b
    xor_lane DATA, \second_a, \second_b
    or      tmp0, \first_a, \first_b
    or      tmp0, tmp0, data_a
    or      tmp0, tmp0, data_b
.endm
