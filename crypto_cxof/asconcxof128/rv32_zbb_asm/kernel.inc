/* Generated from src/ascon/rv32/kernel.inc. Do not edit. */
/* Everything that a mode is written on. The mode defines LOCAL_BYTES first. */

#include "api.h"
#include "params.h"
#include "symbols.inc"
#include "registers.inc"
#include "lanes.inc"
#include "frame.inc"
#include "lane_ops.inc"
#include "permutation.inc"
#include "memory.inc"
#include "blocks.inc"
#include "absorb.inc"
