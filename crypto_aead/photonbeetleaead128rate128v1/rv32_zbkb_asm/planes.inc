/* Generated from src/photon/rv32/planes/zbkb.inc. Do not edit. */
/* A row from nibbles to planes and back, with Zbkb. */

.macro load_plane_masks
.endm

.macro nibbles_to_planes row
    unzip   \row, \row
    unzip   \row, \row
.endm

.macro planes_to_nibbles row
    zip     \row, \row
    zip     \row, \row
.endm
