/* Generated from src/ascon/amd64/lane_addresses.inc. Do not edit. */
/* Where a lane is in memory: at a pointer, or in the current block. */

.macro load_lane lane, base, offset
    load_at \lane, \offset(\base)
.endm

.macro store_lane lane, base, offset
    store_at \lane, \offset(\base)
.endm

.macro read_lane lane, offset
    load_at \lane, \offset(IN,INDEX)
.endm

.macro write_lane lane, offset
    store_at \lane, \offset(OUT,INDEX)
.endm
