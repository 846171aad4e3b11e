/* Generated from src/ascon/armv7m/squeeze.inc. Do not edit. */
/* Squeezing at a rate of one lane, for the hashes and ISAP.
 *
 *   r12  out      lr  out_length, both from the frame at OUT and OUT + 4
 */

#define out tmp
#define out_length lr

/* Writes X0 to the output, XORed with what read_lane gives if `masking` is 1. Each lane after the
 * first takes a permutation. A digest has only whole lanes, and needs no `any_length`. */
.macro squeeze rounds, masking, any_length=1
    b       .Lsqueeze_lane

.Lscatter:
    strd    DATA, [sp, #BLOCK]
    movs    r1, #8
    .if \any_length
    cmp     out_length, r1
    it      lo
    movlo   r1, out_length
    cbz     r1, .Lwritten
    .endif
    copy_bytes out, sp
    b       .Lwritten

.Lsqueeze_more:
    permute \rounds
.Lsqueeze_lane:
    .if \masking
    bl      read_lane
    xor_lane DATA, X0
    lane_to_bytes DATA
    .else
    lane_to_bytes X0
    .endif
    ldrd    out, out_length, [sp, #OUT]
    .if \any_length
    cmp     out_length, #8
    blo     .Lscatter
    .endif
    tst     out, #3
    bne     .Lscatter
    strd    DATA, [out]
.Lwritten:
    add     out, out, #8
    subs    out_length, out_length, #8
    strd    out, out_length, [sp, #OUT]
    bhi     .Lsqueeze_more
.endm
