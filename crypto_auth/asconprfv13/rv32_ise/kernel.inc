/* Generated from src/ascon/rv32/kernel.inc. Do not edit. */
/* Everything that a mode is written on. The mode defines LOCAL_BYTES and MODE_REGISTERS first. */

#include "target.inc"
#include "params.h"
#include "registers.inc"
#include "lanes.inc"
#include "frame.inc"
#include "words.inc"
#include "lane_ops.inc"
#include "permutation.inc"
#include "memory.inc"
#include "blocks.inc"
#include "absorb.inc"
#include "bare_permutation.inc"
