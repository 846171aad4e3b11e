/* Generated from src/ascon/rv32_compact/sponge.inc. Do not edit. */
/* Absorbing and squeezing at a rate of one lane, for the compact hashes and ISAP.
 *
 * DATA is a lane in transit. A lane goes by words if `length` is at least `threshold`, and else
 * byte by byte, shifted through DATA, so nothing secret reaches the stack.
 */

#define data_a tmp1
#define data_b tmp2
#define DATA data_a, data_b
#define data_first FIRST(data_a, data_b)
#define data_second SECOND(data_a, data_b)

/* A lane's bytes if the pointers are multiples of 4, and else more than any length. */
.macro set_threshold cursor, follower
    .ifb \follower
    andi    threshold, \cursor, 3
    .else
    or      threshold, \cursor, \follower
    andi    threshold, threshold, 3
    .endif
    neg     threshold, threshold
    ori     threshold, threshold, 8
.endm

/* DATA = the next lane from `in`. If `length` goes below 0, that was the last, and it is padded. */
.macro read_data
    bltu    length, threshold, .Lgather
    begin_part memory
    for_words_at lw, 0, in, data_first, data_second
    end_part
.Lgathered:
    addi    in, in, 8
    addi    length, length, -8
.Lconvert_data:
    lane_from_bytes DATA
.endm

/* The rest of read_data. It takes the last byte first, behind the padding, which a whole lane
 * pushes out. */
#define cursor constant
.macro gather_bytes
.Lgather:
    begin_part memory
    li      cursor, 8
    bgeu    length, cursor, .Lcounted
    mv      cursor, length
.Lcounted:
    add     cursor, cursor, in
    li      data_first, PAD_BYTE
    li      data_second, 0
.Lgather_byte:
    beq     cursor, in, .Lgathered
    srli    tmp0, data_first, 24
    slli    data_second, data_second, 8
    slli    data_first, data_first, 8
    or      data_second, data_second, tmp0
    lbu     tmp0, -1(cursor)
    addi    cursor, cursor, -1
    or      data_first, data_first, tmp0
    j       .Lgather_byte
    end_part
.endm

/* Absorbs `length` bytes from `in` and the padding. `reader` does what read_data does. */
.macro absorb rounds, last_rounds, reader:vararg
    set_threshold in
    j       .Labsorb_lane
    .balign 4
.Labsorbed:
    permute \rounds
.Labsorb_lane:
    \reader
    xor_lane X0, DATA
    bgez    length, .Labsorbed
    permute \last_rounds
.endm

/* Writes `length` bytes of X0 to `out`, XORed with those at `in` if `masking` is 1. The mode jumps
 * to .Lsqueeze_lane if X0 is ready, and to .Lsqueezed if a permutation is due first. */
.macro squeeze rounds, masking
    .balign 4
.Lsqueeze_more:
    permute \rounds
.Lsqueeze_lane:
    lane_to_bytes DATA, X0
    bltu    length, threshold, .Lscatter
    begin_part memory
    .if \masking
    for_words_at lw, 0, in, tmp0, constant
    addi    in, in, 8
    xor_lane data_first, data_second, tmp0, constant
    .endif
    for_words_at sw, 0, out, data_first, data_second
    end_part
    addi    out, out, 8
    addi    length, length, -8
.Lsqueezed:
    bnez    length, .Lsqueeze_more
.endm

/* The rest of squeeze. */
#define lane_end constant
.macro scatter_bytes masking
.Lscatter:
    begin_part memory
    addi    lane_end, out, 8
.Lscatter_byte:
    beqz    length, .Lsqueezed
    .if \masking
    lbu     tmp0, 0(in)
    addi    in, in, 1
    xor     data_first, data_first, tmp0
    .endif
    sb      data_first, 0(out)
    slli    tmp0, data_second, 24
    srli    data_first, data_first, 8
    srli    data_second, data_second, 8
    or      data_first, data_first, tmp0
    addi    out, out, 1
    addi    length, length, -1
    bne     out, lane_end, .Lscatter_byte
    j       .Lsqueezed
    end_part
.endm
