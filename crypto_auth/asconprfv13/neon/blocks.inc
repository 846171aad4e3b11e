/* Generated from src/ascon/neon/blocks.inc. Do not edit. */
/* Lanes to and from memory: whole blocks, and the bytes of a last one. */

#if ASCON_BIG_ENDIAN
#define PAD_BYTE 0x80
#define LAST_BIT 0x0000000000000001
#else
#define PAD_BYTE 0x01
#define LAST_BIT 0x8000000000000000
#endif

.macro lane_copy d, n
    lane_or \d, \n, \n
.endm

/* From a lane to its bytes in memory order, or back. */
.macro fix_byte_order d, n
#if ASCON_BIG_ENDIAN
    lane_reverse \d, \n
#else
    .if \d != \n
    lane_copy \d, \n
    .endif
#endif
.endm

.macro load_lane d, pointer
    load_bytes \d, \pointer
    fix_byte_order \d, \d
.endm

/* Clobbers TEMP. */
.macro store_lane n, pointer
#if ASCON_BIG_ENDIAN
    lane_reverse TEMP, \n
    store_bytes TEMP, \pointer
#else
    store_bytes \n, \pointer
#endif
.endm

/* Loads 16 bytes without advancing the pointer. Clobbers `cursor`. */
.macro load_two_lanes first, second, pointer
    mov     cursor, \pointer
    load_lane \first, cursor
    load_lane \second, cursor
.endm

/* Sets the Z flag if the 16 bytes at `in` equal the two lanes. */
.macro compare_tag first, second
    load_two_lanes DATA, DATA_NEXT, in
    lane_xor DATA, DATA, \first
    lane_xor DATA_NEXT, DATA_NEXT, \second
    lane_or DATA, DATA, DATA_NEXT
    lane_test DATA
.endm

.macro separate_domain
    lane_set TEMP, LAST_BIT
    lane_xor X4, X4, TEMP
.endm

/* Loads a block from `in`, and runs `step` on each lane of the rate with its data. */
.macro for_input_lanes step
#if ASCON_RATE == 16
    load_pair_bytes DATA_PAIR, in
#if ASCON_BIG_ENDIAN
    pair_reverse DATA_PAIR
#endif
    \step   X0, DATA
    \step   X1, DATA_NEXT
#else
    load_lane DATA, in
    \step   X0, DATA
#endif
.endm

/* Runs `step` and then the permutation on each whole block, and leaves the rest in `length`. */
.macro whole_blocks rounds, step:vararg
    subs    length, length, #ASCON_RATE
    blo     .Lblocks_done\@
.Lnext_block\@:
    \step
    permute \rounds
    subs    length, length, #ASCON_RATE
    bhs     .Lnext_block\@
.Lblocks_done\@:
    add     length, length, #ASCON_RATE
.endm

/* The last block of a padded input. `step` takes `count` bytes, 0 to 8, into one lane. */
.macro padded_block step
#if ASCON_RATE == 16
    mov     count, length
    subs    length, length, #8
    blo     .Lfirst_lane\@
    mov     count, #8
    \step   X0
    mov     count, length
    \step   X1
    b       .Lpadded\@
.Lfirst_lane\@:
#else
    mov     count, length
#endif
    \step   X0
.Lpadded\@:
.endm

/* gather: DATA = the `count` bytes at `in`, padded if fewer than 8, in memory order. KEEP = ones
 * in the other bytes. scatter: writes the first `count` bytes of TEMP. Both advance their pointer.
 */
.macro byte_subroutines
gather:
    lane_fill DATA, PAD_BYTE
    lane_shift_right DATA, DATA, 56
    lane_fill KEEP, 0xff
    add     cursor, in, count
    b       .Lgather_test
.Lgather_byte:
    sub     cursor, cursor, #1
    lane_shift_left DATA, DATA, 8
    lane_shift_left KEEP, KEEP, 8
    load_low_byte DATA, cursor
.Lgather_test:
    cmp     cursor, in
    bne     .Lgather_byte
    add     in, in, count
    return

.Lscatter_byte:
    store_low_byte TEMP, out
    lane_shift_right TEMP, TEMP, 8
scatter:
    subs    count, count, #1
    bhs     .Lscatter_byte
    return
.endm

.macro absorb_lane lane, data
    lane_xor \lane, \lane, \data
.endm

.macro encrypt_lane lane, data
    lane_xor \lane, \lane, \data
    store_lane \lane, out
.endm

.macro decrypt_lane lane, data
    lane_xor TEMP, \lane, \data
    lane_copy \lane, \data
    store_lane TEMP, out
.endm

.macro absorb_last_lane lane
    bl      gather
    fix_byte_order DATA, DATA
    absorb_lane \lane, DATA
.endm

/* Absorbs and pads some bytes. The caller permutes after the last block. */
.macro absorb pointer, bytes, rounds
    mov     in, \pointer
    mov     length, \bytes
    whole_blocks \rounds, for_input_lanes absorb_lane
    padded_block absorb_last_lane
.endm

/* Output that takes no padding, from a state that is already permuted: whole blocks, and then
 * `count` = 1 to 8 with X0 in TEMP in memory order. `bytes` is not 0. */
.macro output_blocks bytes, rounds, step:vararg
    mov     out, output
    sub     length, \bytes, #1
    whole_blocks \rounds, \step
    add     count, length, #1
    fix_byte_order TEMP, X0
.endm
