/* Generated from src/ascon/avr/lanes.inc. Do not edit. */
/* A lane in eight registers. It is described by one number, which the assembler computes with: its
 * four pairs of registers, and by how many bytes it is turned. So a rotation by bytes costs nothing.
 */

#define LANE(a, b, c, d) ((a) / 2 | (b) / 2 << 4 | (c) / 2 << 8 | (d) / 2 << 12)

/* Sets `symbol` to the number of the register that holds a byte of the lane; 0 is the lowest. */
.macro find_byte symbol, lane, index
    .set .Lplace, (\index + (\lane >> 16)) & 7
    .set \symbol, 2 * ((\lane >> (4 * (.Lplace / 2))) & 15) + (.Lplace & 1)
.endm

/* Where the state at Z has a byte of its lane `number`. */
#define OFFSET(number, index) (8 * (number) + ((index) ^ (7 * ASCON_BIG_ENDIAN)))

.macro for_bytes step, first, count, arguments:vararg
    .set .Lbyte, \first
    .rept \count
    \step   \arguments
    .set .Lbyte, .Lbyte + 1
    .endr
.endm

.macro load_byte lane, number
    find_byte .Lto, \lane, .Lbyte
    ldd     .Lto, Z + OFFSET(\number, .Lbyte)
.endm

.macro store_byte lane, number
    find_byte .Lfrom, \lane, .Lbyte
    std     Z + OFFSET(\number, .Lbyte), .Lfrom
.endm

.macro load_lane lane, number, first=0, count=8
    for_bytes load_byte, \first, \count, \lane, \number
.endm

.macro store_lane lane, number, first=0, count=8
    for_bytes store_byte, \first, \count, \lane, \number
.endm

.macro combine instruction, to, from, indices:vararg
    .irp index, \indices
    find_byte .Lto, \to, \index
    find_byte .Lfrom, \from, \index
    \instruction .Lto, .Lfrom
    .endr
.endm

/* Neither lane is turned. */
.macro copy_lane to, from
    combine movw, \to, \from, 0, 2, 4, 6
.endm

.macro xor_lane to, from
    combine eor, \to, \from, 0, 1, 2, 3, 4, 5, 6, 7
.endm

.macro apply instruction, lane, indices:vararg
    .irp index, \indices
    find_byte .Lto, \lane, \index
    \instruction .Lto
    .endr
.endm

.macro rotate_right_once lane
    find_byte .Llowest, \lane, 0
    bst     .Llowest, 0
    apply   ror, \lane, 7, 6, 5, 4, 3, 2, 1, 0
    find_byte .Lhighest, \lane, 7
    bld     .Lhighest, 7
.endm

/* It is a cycle faster with a register that holds zero. */
.macro rotate_left_once lane, zero
    find_byte .Llowest, \lane, 0
    find_byte .Lhighest, \lane, 7
    .ifb \zero
    bst     .Lhighest, 7
    .endif
    lsl     .Llowest
    apply   rol, \lane, 1, 2, 3, 4, 5, 6, 7
    .ifb \zero
    bld     .Llowest, 0
    .else
    adc     .Llowest, \zero
    .endif
.endm

/* Rotates right by up to three bits either way, and by whole bytes. `lane` is a symbol, which
 * then describes the result. */
.macro rotate lane, amount, zero
    .set .Lbits, ((\amount + 3) & 7) - 3
    .if .Lbits > 0
    .rept .Lbits
    rotate_right_once \lane
    .endr
    .else
    .rept -.Lbits
    rotate_left_once \lane, \zero
    .endr
    .endif
    .set \lane, \lane + ((((\amount - .Lbits) / 8) & 7) << 16)
.endm
