/* Generated from src/ascon/rv32e/kernel.inc. Do not edit. */
/* What the RV32E modes are written on. The rounds leave them no register, so between permutations
 * the state is in the frame, as five little-endian lanes with lane 2 complemented, and so is all else
 * that must last.
 *
 *   a0  out       a2  position      a3  old_unit, or length      s1  cell
 *   a1  in        t0  stop          s0  new_unit                 a4, a5  tmp0, tmp1
 *
 * First the mode defines LOCAL_BYTES, and puts its own words from MODE_WORDS on.
 */

#ifndef __riscv_abi_rve
#error "this implementation needs the calling convention of RV32E, ilp32e"
#endif

#include "api.h"
#include "symbols.inc"
#include "parts.inc"
#include "params.h"
#include "shorthand.inc"
#include "rounds_place.inc"
#include "rounds.inc"

#define out a0
#define in a1
#define position a2
#define stop t0
#define length a3
#define old_unit a3
#define new_unit s0
#define cell s1

#define STATE_BYTES 40 /* at sp; the two words of rounds.inc follow */
#define LANE(number) (8 * (number))
#define OUT 48
#define IN 52
#define LEFT 56  /* the bytes that blocks.inc leaves to mix_block */
#define LIMIT 60 /* where the blocks that can go by words end */
#define STATE_RETURN 64
#define STEP_RETURN 68
#define MODE_WORDS 72

#define LANE_REGISTER tmp1
#define SAVED_REGISTERS 3
#define CLEARED_ON_RETURN a1, a2, a3, a4, a5, t0, t1, t2

#include "lanes.inc"
#include "frame.inc"
#include "lane_ops.inc"

.macro load_state
    for_words lw, 0, X0, X1, X2, X3, X4
.endm

.macro store_state
    for_words sw, 0, X0, X1, X2, X3, X4
.endm

.macro erase_lanes offset
    for_words sw, \offset, zero, zero, zero, zero, zero, zero, zero, zero, zero, zero
.endm

.macro store_constant offset, value
    set_lane tmp0, tmp1, \value
    for_words sw, \offset, tmp0, tmp1
.endm

/* Flips the last bit of the state. */
.macro separate_domain
#if ASCON_BIG_ENDIAN
    lw      tmp1, LANE(4)(sp)
    xori    tmp1, tmp1, 1
    sw      tmp1, LANE(4)(sp)
#else
    lw      tmp1, (LANE(4) + 4)(sp)
    xor_word_constant tmp1, 0x80000000
    sw      tmp1, (LANE(4) + 4)(sp)
#endif
.endm

/* cell = the address of the `size` bytes that are at `position` in the state's byte form. */
.macro locate size
#if ASCON_BIG_ENDIAN
    xori    cell, position, 8 - \size
    add     cell, cell, sp
#else
    add     cell, position, sp
#endif
.endm

/* tmp0 = the OR of two lanes' words. */
.macro join_lanes offset
    for_words lw, \offset, tmp0, tmp1, old_unit, new_unit
    or      tmp0, tmp0, tmp1
    or      tmp0, tmp0, old_unit
    or      tmp0, tmp0, new_unit
.endm

#include "mix.inc"
#include "blocks.inc"
