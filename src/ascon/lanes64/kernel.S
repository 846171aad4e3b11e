/* The kernel on a 64-bit CPU. It takes any alignment. sponge.inc has the register map. */

#include "kernel_interface.h"
#include "sponge.inc"

#define STATE ARGUMENT(3)
#define STEP ARGUMENT(4)
#define ROUNDS ARGUMENT(5)

.macro blocks_if_asked number, step, count
    jump_unless_int STEP, \number, .Lother_step\@
    each_block \step, permute, \count
    jump    .Lstore
.Lother_step\@:
.endm

.macro absorb_every_lane lane, offset
    absorb_lane X0, 0
    absorb_lane X1, 8
    absorb_lane X2, 16
    absorb_lane X3, 24
.endm

.macro steps_if_asked count
    .if ASCON_USES_ROUNDS(\count)
    jump_unless_int ROUNDS, \count, .Lother_rounds\@
    blocks_if_asked STEP_PERMUTE, skip, \count
    .if ASCON_RATE == 32
    blocks_if_asked STEP_ABSORB, absorb_every, \count
    .else
    blocks_if_asked STEP_ABSORB, absorb, \count
    blocks_if_asked STEP_SQUEEZE, squeeze, \count
    .endif
    .if ASCON_DUPLEX
    blocks_if_asked STEP_ENCRYPT, encrypt, \count
    blocks_if_asked STEP_DECRYPT, decrypt, \count
    .endif
.Lother_rounds\@:
    .endif
.endm

    .section .text.ascon_blocks, "ax", %progbits
    .balign 16

/* (out, in, length, state, step, rounds) */
function crypto_blocks
    enter_frame
    recall  IN, STATE
    load_state IN, 0
    recall  OUT, ARGUMENT(0)
    recall  IN, ARGUMENT(1)
    recall  COUNT, ARGUMENT(2)
    steps_if_asked 12
    steps_if_asked 8
    steps_if_asked 6
    steps_if_asked 1
.Lstore:
    recall  OUT, STATE
    store_state OUT
    finish  0
end_function crypto_blocks

    place_rounds permutations
