/* Generated from src/ascon/armv6m/sponge.inc. Do not edit. */
/* Absorbing and squeezing one lane at a time, for the hashes and ISAP, in either form of lane.
 *
 *   r0, r1  a lane in transit      r2-r7  scratch
 */

#include "frame.inc"
#include "lanes.inc"

#define IN_END STATE_BYTES /* with LENGTH, what is left to read */
#define LENGTH (IN_END + 4)
#define BLOCK (LENGTH + 4) /* a lane's bytes on their way out */
#define MODE_LOCALS (BLOCK + 8)

.macro load_lane offset
    ldr     r0, [sp, #(\offset)]
    ldr     r1, [sp, #(\offset + 4)]
.endm

.macro store_lane offset
    str     r0, [sp, #(\offset)]
    str     r1, [sp, #(\offset + 4)]
.endm

.macro add_to_x0
    pop     {r2, r3}
    eors    r0, r2
    eors    r1, r3
    push    {r0, r1}
.endm

/* From the pointer in r0 and the length in r1. */
.macro start_reading
    adds    r0, r1
    store_lane IN_END
.endm

/* r0, r1 = the next eight bytes. If LENGTH goes below 0, those were the last, and are padded. */
.macro read_bytes
    ldr     r2, [sp, #IN_END]
    ldr     r3, [sp, #LENGTH]
    subs    r2, r2, r3
    subs    r3, #8
    str     r3, [sp, #LENGTH]
    bcc     .Lgather\@
    lsls    r3, r2, #30
    beq     .Lwords\@
    movs    r3, #0                      /* the padding is then shifted out */
.Lgather\@:
    movs    r0, #PAD_BYTE
    movs    r1, #0
    adds    r3, #7
    bmi     .Lread\@
.Lshift_in\@:
    lsls    r1, #8
    lsrs    r4, r0, #24
    orrs    r1, r4
    lsls    r0, #8
    ldrb    r4, [r2, r3]
    orrs    r0, r4
    subs    r3, #1
    bcs     .Lshift_in\@
    b       .Lread\@
.Lwords\@:
    ldm     r2!, {r0, r1}
.Lread\@:
.endm

/* Absorbs r1 bytes from r0, and the padding. `read` gives the next lane. */
.macro absorb read, rounds, last_rounds
    start_reading
    b       .Labsorb_block\@
.Labsorbed\@:
    permute \rounds
.Labsorb_block\@:
    \read
    add_to_x0
    ldr     r0, [sp, #LENGTH]
    cmp     r0, #0
    bge     .Labsorbed\@
    permute \last_rounds
.endm

/* Writes the lanes that `next` gives to the pointer and the length at `out`. Each after the first
 * takes a permutation. */
.macro squeeze next, out, rounds
    b       .Lsqueeze_lane
.Lsqueeze_more:
    permute \rounds
.Lsqueeze_lane:
    \next
    lane_to_bytes
    store_lane BLOCK
    ldr     r0, [sp, #(\out)]
    ldr     r4, [sp, #(\out + 4)]
    movs    r2, #8
    adds    r1, r0, r2
    str     r1, [sp, #(\out)]
    subs    r4, r2
    str     r4, [sp, #(\out + 4)]
    bcs     .Lwrite
    adds    r2, r4
.Lwrite:
    add     r1, sp, #BLOCK
    bl      ascon_copy
    cmp     r4, #0
    bgt     .Lsqueeze_more
.endm
