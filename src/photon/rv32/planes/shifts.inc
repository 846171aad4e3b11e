/* A row from nibbles to planes and back, without Zbkb. Each swap exchanges two of the five bits
 * that number a place in the word. Clobbers t0 to t4. */

.macro load_plane_masks
    li      t0, 0x0a0a0a0a
    li      t1, 0x00cc00cc
    li      t2, 0x0000f0f0
    li      t3, 0x0000ff00
.endm

.macro nibbles_to_planes row
    exchange \row, \row, 3, t0, t4
    exchange \row, \row, 6, t1, t4
    exchange \row, \row, 12, t2, t4
    exchange \row, \row, 8, t3, t4
.endm

.macro planes_to_nibbles row
    exchange \row, \row, 8, t3, t4
    exchange \row, \row, 12, t2, t4
    exchange \row, \row, 6, t1, t4
    exchange \row, \row, 3, t0, t4
.endm
