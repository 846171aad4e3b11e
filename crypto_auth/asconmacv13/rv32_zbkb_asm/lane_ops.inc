/* Generated from src/ascon/rv32/lane_ops.inc. Do not edit. */
/* Operations on whole lanes, in any layout. The assembler lays out 64-bit constants. */

#if ASCON_BIG_ENDIAN
#define PAD_BYTE 0x80
#define PAD_LANE 0x8000000000000000 /* the padding of an empty lane */
#define LAST_BIT 0x0000000000000001
#else
#define PAD_BYTE 0x01
#define PAD_LANE 0x0000000000000001
#define LAST_BIT 0x8000000000000000
#endif

.macro set_lane a, b, value
    split_constant \value
    li      \a, .Lword_a
    li      \b, .Lword_b
.endm

/* Clobbers tmp0 when the value is too wide for an immediate. */
.macro xor_word_constant word, value
    .set .Lsigned, ((\value) ^ 0x80000000) - 0x80000000
    .if .Lsigned < -2048 || .Lsigned > 2047
    li      tmp0, .Lsigned
    xor     \word, \word, tmp0
    .elseif .Lsigned
    xori    \word, \word, .Lsigned
    .endif
.endm

.macro xor_lane_constant a, b, value
    split_constant \value
    xor_word_constant \a, .Lword_a
    xor_word_constant \b, .Lword_b
.endm

.macro xor_lane a, b, other_a, other_b
    xor     \a, \a, \other_a
    xor     \b, \b, \other_b
.endm

.macro move dst, src
    .ifnc \dst,\src
    mv      \dst, \src
    .endif
.endm

.macro copy_lane a, b, other_a, other_b
    move    \a, \other_a
    move    \b, \other_b
.endm
