/* Generated from src/ascon/rv32/memory.inc. Do not edit. */
/* Lanes to and from memory.
 *
 * The byte form of a lane is its eight bytes as two little-endian words. `access` is `words` for
 * an address that is a multiple of 4, and `bytes` for any address.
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

/* Clobbers tmp1. */
.macro load_word word, offset, access
    .ifc \access,words
    lw      \word, (\offset)(in)
    .else
    lbu     \word, (\offset)(in)
    .irp byte, 1, 2, 3
    lbu     tmp1, (\offset + \byte)(in)
    slli    tmp1, tmp1, 8 * \byte
    or      \word, \word, tmp1
    .endr
    .endif
.endm

/* Clobbers tmp1. */
.macro store_word word, offset, access
    .ifc \access,words
    sw      \word, (\offset)(out)
    .else
    sb      \word, (\offset)(out)
    .irp byte, 1, 2, 3
    srli    tmp1, \word, 8 * \byte
    sb      tmp1, (\offset + \byte)(out)
    .endr
    .endif
.endm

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

/* The subroutines for keys, nonces and tags. They take any alignment and advance the pointer. */
.macro lane_subroutines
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
.endm

.macro read_lane_to a, b
    jal     read_lane
    copy_lane \a, \b, DATA
.endm

.macro write_lane_from a, b
    copy_lane DATA, \a, \b
    jal     write_lane
.endm

/* Leaves tmp0 zero only if the 16 bytes at `in` equal two lanes. Clobbers the lanes. */
.macro compare_tag first_a, first_b, second_a, second_b
    jal     read_lane
    xor_lane \first_a, \first_b, DATA
    jal     read_lane
    xor_lane DATA, \second_a, \second_b
    or      tmp0, \first_a, \first_b
    or      tmp0, tmp0, data_a
    or      tmp0, tmp0, data_b
.endm
