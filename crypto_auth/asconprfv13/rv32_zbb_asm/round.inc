/* Generated from src/ascon/rv32/round/software.inc. Do not edit. */
/* The constant and the S-box in plain RV32I. Lane 2 stays complemented between rounds. */

#define LANE2_FLIP (-1)

#define sum12 data_a
#define sum34 data_b
#define shared tmp0
#include "sbox.inc"

.macro add_constant_and_substitute constant
    begin_part constant
    xor_lane_constant X2, (~\constant)      /* also undoes the complement */
    end_part
    substitute x0a, x1a, x2a, x3a, x4a
    substitute x0b, x1b, x2b, x3b, x4b
.endm
