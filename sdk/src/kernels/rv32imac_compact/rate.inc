/* Generated from src/ascon/rv32_compact/rate.inc. Do not edit. */
/* The compact AEAD's way to and from memory, which always leads through the rate's registers.
 *
 * The rate is converted in place, so the mode sees only bytes and there is one conversion each way.
 */

#if ASCON_RATE == 8
#define RATE_WORDS IN_MEMORY(x0a, x0b)
#define INPUT_WORDS IN_MEMORY(tmp0, tmp1)
#define ZERO_WORDS zero, zero
#else
#define RATE_WORDS IN_MEMORY(x0a, x0b), IN_MEMORY(x1a, x1b)
#define INPUT_WORDS IN_MEMORY(tmp0, tmp1), IN_MEMORY(tmp2, constant)
#define ZERO_WORDS zero, zero, zero, zero
#endif

/* Applies a lane operation to the rate and INPUT_WORDS. */
.macro with_input operation
    \operation X0, tmp0, tmp1
#if ASCON_RATE == 16
    \operation X1, tmp2, constant
#endif
.endm

.macro convert subroutine
#if !LANES_ARE_BYTES
    link    \subroutine
#endif
.endm

/* Applies a lane operation to two lanes and the 16 bytes at `source`. Clobbers the rate. */
.macro read_lanes operation, first_a, first_b, second_a, second_b
    link    read_rate, step_return
    convert rate_from_bytes
    \operation \first_a, \first_b, X0
#if ASCON_RATE == 8
    link    read_rate, step_return
    convert rate_from_bytes
    \operation \second_a, \second_b, X0
#else
    \operation \second_a, \second_b, X1
#endif
.endm

/* Writes two lanes to `out`. Clobbers the rate. */
.macro write_lanes first_a, first_b, second_a, second_b
    copy_lane X0, \first_a, \first_b
#if ASCON_RATE == 8
    link    write_rate, step_return
    addi    out, out, 8
    copy_lane X0, \second_a, \second_b
    link    write_rate, step_return
#else
    copy_lane X1, \second_a, \second_b
    write_rate_and_go_on
#endif
.endm

.macro write_rate_and_go_on
    convert rate_to_bytes
    branch_if_misaligned .Lwrite_bytes, out
    for_words_at sw, 0, out, RATE_WORDS
.Lwritten:
.endm

.macro erase_block
    for_words sw, BLOCK, ZERO_WORDS
.endm

#define from_byte tmp1
#define to_byte tmp2

.macro rate_subroutines
/* The rate = the bytes at `source`, which moves on. */
read_rate:
    mv      from_byte, source
    addi    source, source, ASCON_RATE
    branch_if_misaligned .Lread_bytes, from_byte
.Lread_words:
    for_words_at lw, 0, from_byte, RATE_WORDS
    jr      step_return

#if ASCON_RATE == 8
write_rate:
    write_rate_and_go_on
    jr      step_return
#endif

#if !LANES_ARE_BYTES
    .balign 4
rate_to_bytes:
#if !CONVERSION_IS_ITS_OWN_INVERSE
    lane_to_bytes X0, X0
#if ASCON_RATE == 16
    lane_to_bytes X1, X1
#endif
    ret
    .balign 4
#endif
rate_from_bytes:
    lane_from_bytes X0
#if ASCON_RATE == 16
    lane_from_bytes X1
#endif
    ret
#endif
.endm

.macro misaligned_rate_subroutines
.Lread_bytes:
    addi    to_byte, sp, BLOCK
    link    copy_block
    addi    from_byte, sp, BLOCK
    j       .Lread_words

.Lwrite_bytes:
    for_words sw, BLOCK, RATE_WORDS
    addi    from_byte, sp, BLOCK
    mv      to_byte, out
    link    copy_block
    j       .Lwritten

/* Clobbers x0a. */
copy_block:
    addi    x0a, from_byte, ASCON_RATE
.Lcopy_byte:
    lbu     tmp0, 0(from_byte)
    addi    from_byte, from_byte, 1
    sb      tmp0, 0(to_byte)
    addi    to_byte, to_byte, 1
    bne     from_byte, x0a, .Lcopy_byte
    ret
.endm
