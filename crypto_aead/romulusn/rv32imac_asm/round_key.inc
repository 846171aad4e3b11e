/* Generated from src/romulus/rv32/round_key.inc. Do not edit. */
/* From the eight cells of a round's tweakey to the words w0 to w3, as round .Lround adds them. */

#include "join.inc"

#define CELLS v0, v1, v2, v3, s0, s1, s2, s3
#define rows_bc s4
#define rows_cd s5

.macro load_key_masks
    not     rows_bc, rows_ad
    not     rows_cd, rows_ab
.endm

/* Sets .Lstart to the row's number before round 0, and .Lcolumn to the column of its first byte. */
.macro locate_row row
    .set .Lstart, (\row - .Lround) & 3
    .set .Lcolumn, .Lround * .Lstart + .Lround * (.Lround - 1) / 2
    .if .Lstart == 0
    .set .Lcolumn, .Lcolumn + 2
    .endif
    .set .Lcolumn, .Lcolumn & 3
.endm

.macro join_row word, row, c0, c1, c2, c3
    locate_row \row
    .if .Lcolumn == 0
    join_bytes \word, \c0, \c1, \c2, \c3
    .elseif .Lcolumn == 1
    join_bytes \word, \c1, \c2, \c3, \c0
    .elseif .Lcolumn == 2
    join_bytes \word, \c2, \c3, \c0, \c1
    .else
    join_bytes \word, \c3, \c0, \c1, \c2
    .endif
.endm

.macro join_rows first, second, c0, c1, c2, c3, c4, c5, c6, c7
    join_row \first, 0, \c0, \c1, \c2, \c3
    join_row \second, 1, \c4, \c5, \c6, \c7
.endm

/* `fill` takes the masks of the key's rows and of the others, and settles the others. */
.macro slice_key fill, cells:vararg
    .if .Lround % 4 == 0
    join_rows w0, w1, \cells
    exchange w0, w1, 2, rows_ad, tmp0
    srli    w2, w0, 4
    srli    w3, w1, 4
    \fill   rows_ab, rows_cd
    .elseif .Lround % 4 == 1
    join_rows w2, w0, \cells
    exchange w0, w2, 4, rows_ab, tmp0
    srli    w1, w0, 2
    srli    w3, w2, 2
    \fill   rows_ad, rows_bc
    .elseif .Lround % 4 == 2
    join_rows w3, w2, \cells
    exchange w2, w3, 2, rows_ad, tmp0
    slli    w0, w2, 4
    slli    w1, w3, 4
    \fill   rows_cd, rows_ab
    .else
    join_rows w1, w3, \cells
    exchange w1, w3, 4, rows_ab, tmp0
    slli    w0, w1, 2
    slli    w2, w3, 2
    \fill   rows_bc, rows_ad
    .endif
    swap_low_lanes w0, w1
.endm

.macro store_key offset, base
    sw      w0, (\offset + 0)(\base)
    sw      w1, (\offset + 4)(\base)
    sw      w2, (\offset + 8)(\base)
    sw      w3, (\offset + 12)(\base)
.endm

/* The cells of half a tweakey after its next turn through the permutation PT. This is no .macro,
 * because clang nests those only 20 deep. */
#define MOVED(c0, c1, c2, c3, c4, c5, c6, c7) c1, c7, c0, c5, c2, c6, c4, c3
