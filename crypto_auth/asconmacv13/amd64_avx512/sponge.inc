/* Generated from src/ascon/lanes64/sponge.inc. Do not edit. */
/* What the modes share on a CPU that holds a lane in one register. They are written once, in the
 * macros of two files. Every macro takes its destination first.
 *
 * cpu.inc has the frame, branches, the loop over blocks, and single bytes:
 *   IN, OUT  the next input and output     COUNT  the bytes that are left
 *   INDEX    a loop's counter              BYTES  up to 8 bytes in memory order; scratch
 * lanes.inc has what is done to a lane, and the rounds:
 *   X0-X4    the state                     KEPT   a lane that the rounds leave alone
 *   T0-T4    scratch, of which the modes use T0 and T1
 *
 * A slot is the offset of 8 bytes in the frame. `enter` gives argument i the slot ARGUMENT(i). */

#include "params.h"
#include "symbols.inc"

#define LOCAL(i) (8 * (i))
#define LOCAL_SLOTS 7
#define VERDICT LOCAL(0)

#include "cpu.inc"
#include "lanes.inc"
#include "rounds_place.inc"

#define RATE_LANES (ASCON_RATE >> 3)
#if ASCON_BIG_ENDIAN
#define PAD_BYTE 0x80
#define LAST_BIT 1
#else
#define PAD_BYTE 0x01
#define LAST_BIT 0x8000000000000000
#endif

.macro copy_slot to, from
    recall  BYTES, \from
    remember \to, BYTES
.endm

.macro set_slot slot, value
    assign  BYTES, \value
    remember \slot, BYTES
.endm

.macro mix_constant lane, value
    lane_constant T0, \value
    mix     \lane, T0
.endm

.macro mix_from lane, base, offset
    load_lane T0, \base, \offset
    mix     \lane, T0
.endm

.macro load_state base, offset
    load_lane X0, \base, (\offset)
    load_lane X1, \base, (\offset + 8)
    load_lane X2, \base, (\offset + 16)
    load_lane X3, \base, (\offset + 24)
    load_lane X4, \base, (\offset + 32)
.endm

.macro store_state base
    store_lane X0, \base, 0
    store_lane X1, \base, 8
    store_lane X2, \base, 16
    store_lane X3, \base, 24
    store_lane X4, \base, 32
.endm

.macro finish result
    wipe_lanes
    leave_with \result
.endm

/* The permutation: as a call, and in line where a long input repeats it. */

.macro permute count
    call_routine ascon_p\()\count
.endm

.macro permute_in_line count
#if ROUNDS_ARE_LINKED
    permute \count
#else
    rounds  \count
#endif
.endm

.macro permutation_routine count
    .if ASCON_USES_ROUNDS(\count)
    .balign 32
    rounds_entry ascon_p\()\count
    rounds  \count
    ret
    .endif
.endm

.macro permutations
    .irp count, 12, 8, 6, 1
    permutation_routine \count
    .endr
.endm

/* The steps, on the lane at `offset` in a whole block. */

.macro skip_lane lane, offset
.endm

.macro absorb_lane lane, offset
    read_lane T0, \offset
    mix     \lane, T0
.endm

.macro squeeze_lane lane, offset
    write_lane \lane, \offset
.endm

.macro encrypt_lane lane, offset
    absorb_lane \lane, \offset
    write_lane \lane, \offset
.endm

.macro decrypt_lane lane, offset
    copy    T0, \lane
    read_lane \lane, \offset
    mix     T0, \lane
    write_lane T0, \offset
.endm

.macro stream_lane lane, offset
    read_lane T0, \offset
    mix     T0, \lane
    write_lane T0, \offset
.endm

/* Runs `step`, and then `how` permutes, on each whole block. IN, OUT and COUNT move past them. */
.macro each_block step, how, count
    begin_blocks ASCON_RATE, .Lblock\@, .Ldone\@
    \step\()_lane X0, 0
    .if RATE_LANES == 2
    \step\()_lane X1, 8
    .endif
    \how    \count
    end_blocks ASCON_RATE, .Lblock\@, .Ldone\@
.endm

/* Runs `step` on `lane`, if COUNT is 8 to 15. */
.macro whole_lane step, lane
    begin_blocks 8, .Llane\@, .Ldone\@
    \step\()_lane \lane, 0
    end_blocks 8, .Llane\@, .Ldone\@
.endm

/* The steps, on the last 0 to 7 bytes. Those that absorb also pad. */

.macro absorb_bytes lane, pointer=IN
    load_bytes \pointer, PAD_BYTE
    from_bytes T0
    mix     \lane, T0
.endm

.macro squeeze_bytes lane
    to_bytes \lane
    store_bytes
.endm

.macro stream_bytes lane
    load_bytes IN, 0
    from_bytes T0
    mix     T0, \lane
    squeeze_bytes T0
.endm

.macro encrypt_bytes lane
    absorb_bytes \lane
    squeeze_bytes \lane
.endm

.macro decrypt_bytes lane
    stream_bytes \lane
    absorb_bytes \lane, OUT
.endm

/* Runs all of the input through the rate, and pads it. The caller permutes after the last block. */
.macro duplex step, how, count
    each_block \step, \how, \count
    .if RATE_LANES == 2
    jump_if_below COUNT, 8, .Lshort\@
    whole_lane \step, X0
    \step\()_bytes X1
    jump    .Lpadded\@
    .endif
.Lshort\@:
    \step\()_bytes X0
.Lpadded\@:
.endm

/* Puts out COUNT bytes, which is not 0, from lane 0. No permutation follows the last of them. */
.macro put_out step, how, count
    increase COUNT, -1
    each_block \step, \how, \count
    increase COUNT, 1
    whole_lane \step, X0
    \step\()_bytes X0
.endm
