/* Generated from src/keccak/rv32/complemented/chi.inc. Do not edit. */
/* Chi with one NOT a row, by the lane complementing of the Keccak team's "Keccak implementation
 * overview". Six lanes are kept complemented; bit 5y + x of COMPLEMENTED stands for lane (x, y).
 * Theta then complements columns 0 and 3, and each row's comment lists what arrives so.
 */

#define COMPLEMENTED (1 << 1 | 1 << 2 | 1 << 8 | 1 << 12 | 1 << 17 | 1 << 20)

.macro complement input
    begin_part sbox
    not     \input, \input
    end_part
.endm

.macro chi row, out0, out1, out2, out3, out4
    .if \row == 0                       /* b0, b2, b3 */
    output  \out2, b2, and, b3, b4
    output  \out3, b3, or, b4, b0
    output  \out4, b4, and, b0, b1
    output  \out0, b0, or, b1, b2
    complement b2
    output  \out1, b1, or, b2, b3
    .elseif \row == 1                   /* b0, b2 */
    output  \out0, b0, or, b1, b2
    output  \out1, b1, and, b2, b3
    output  \out3, b3, or, b4, b0
    output  \out4, b4, and, b0, b1
    complement b4
    output  \out2, b2, or, b3, b4
    .elseif \row == 2                   /* b0, b2 */
    output  \out0, b0, or, b1, b2
    output  \out1, b1, and, b2, b3
    output  \out4, b4, and, b0, b1
    complement b3
    output  \out2, b2, and, b3, b4
    output  \out3, b3, or, b4, b0
    .elseif \row == 3                   /* b1, b3, b4 */
    output  \out0, b0, and, b1, b2
    output  \out1, b1, or, b2, b3
    output  \out4, b4, or, b0, b1
    complement b3
    output  \out2, b2, or, b3, b4
    output  \out3, b3, and, b4, b0
    .else                               /* b0, b3 */
    output  \out2, b2, and, b3, b4
    output  \out3, b3, or, b4, b0
    output  \out4, b4, and, b0, b1
    complement b1
    output  \out0, b0, and, b1, b2
    output  \out1, b1, or, b2, b3
    .endif
.endm
