/* Generated from src/ascon/armv6m/hash.S. Do not edit. */
/* Ascon hashing for ARMv6-M. frame.inc gives the frame.
 *
 *   r0, r1  a lane in transit      r2-r7  scratch
 */

#include "sponge.inc"

#define LOCAL_BYTES MODE_LOCALS
#define OUT LOCAL_BYTES /* and its length */
#define INPUT (OUT + 8) /* likewise */
#define ARGUMENT_BYTES 16

/* With the output and the input in r0-r3. X = p^a(IV || 0*), which is a constant. */
.macro start_sponge
    save_registers
    push    {r0-r3}
    sub     sp, #LOCAL_BYTES
    set_state ASCON_START_0, ASCON_START_1, ASCON_START_2, ASCON_START_3, ASCON_START_4
.endm

.macro read_lane
    read_bytes
    lane_from_bytes
.endm

.macro first_lane
    load_lane X0
.endm

/* A faster start for `absorb`, where the lanes are halves: aligned blocks go straight into the
 * registers. With the state popped, the cursor and its limit are the top of the stack. */
.macro absorb_blocks
    lsls    r2, r0, #30
    bne     .Lno_block
    lsrs    r1, #3
    beq     .Lrest
    lsls    r1, #3
    adds    r1, r0
    store_lane IN_END
    pop_state 0
    ldr     r7, [sp]
.Lnext_block:
    ldm     r7!, {r3}
    eors    r0, r3
    ldm     r7!, {r3}
    str     r7, [sp]
    mov     r7, x0b
    eors    r7, r3
    mov     x0b, r7
    movs    r3, #FIRST_CONSTANT(ASCON_ROUNDS_B)
    bl      ascon_rounds_in_registers
    ldr     r7, [sp]
    ldr     r3, [sp, #4]
    cmp     r7, r3
    bne     .Lnext_block
    push_state 0
    ldr     r0, [sp, #IN_END]
.Lrest:
    ldr     r1, [sp, #(INPUT + 4)]
    movs    r2, #7
    ands    r1, r2
.Lno_block:
.endm

    .section .text.ascon_hash, "ax", %progbits
    .balign 2

#if ASCON_CUSTOMIZED

/* (r0 out, r2:r3 outlen, stack in, inlen, cs and cslen) */
function crypto_cxof
    ldr     r1, [sp, #28]
    cmp     r1, #0
    bne     .Ltoo_long
    ldr     r1, [sp, #24]
    movs    r3, #(ASCON_MAX_CUSTOMIZATION_BYTES / 8)
    lsls    r3, #3
    cmp     r1, r3
    bls     .Lcustomize
.Ltoo_long:
    movs    r0, #0
    mvns    r0, r0
    bx      lr
.Lcustomize:
    movs    r1, r2
    ldr     r2, [sp]
    ldr     r3, [sp, #8]
    start_sponge

    /* The string's length in bits is a block of its own. */
    ldr     r0, [sp, #(STACKED + 24)]
    lsls    r0, #3
    movs    r1, #0
    lane_from_bytes
    add_to_x0
    permute ASCON_ROUNDS_A
    ldr     r0, [sp, #(STACKED + 16)]
    ldr     r1, [sp, #(STACKED + 24)]
    absorb  read_lane, ASCON_ROUNDS_B, ASCON_ROUNDS_A
#define crypto_function crypto_cxof

#else

/* (r0 out, r1 in, r2:r3 inlen) */
function crypto_hash
    movs    r3, r2
    movs    r2, r1
    movs    r1, #CRYPTO_BYTES
#if ASCON_EXTENDABLE
    b       .Lhash

/* (r0 out, r2:r3 outlen, stack in and inlen) */
function crypto_xof
    movs    r1, r2
    ldr     r2, [sp]
    ldr     r3, [sp, #8]
end_function crypto_xof
.Lhash:
#endif
    start_sponge
#define crypto_function crypto_hash

#endif

    load_lane INPUT
#if ROUNDS_ARE_LINKED && !ASCON_BIG_ENDIAN
    absorb_blocks
#endif
    absorb  read_lane, ASCON_ROUNDS_B, ASCON_ROUNDS_A
    squeeze first_lane, OUT, ASCON_ROUNDS_B
    movs    r0, #0
    wipe_and_return LOCAL_BYTES, ARGUMENT_BYTES
end_function crypto_function

    permutation
#include "bare_permutation.inc"
