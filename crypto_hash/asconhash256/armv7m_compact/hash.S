/* Generated from src/ascon/armv7m/hash.S. Do not edit. */
/* Ascon hashing for Thumb-2, with the state in registers.
 *
 *   r2-r11  X0..X4      r0, r1  DATA      r12, lr  scratch
 */

#include "kernel.inc"

#define LOCAL_BYTES MODE_LOCALS
#define OUT LOCAL_BYTES /* and its length */
#define ARGUMENT_BYTES 8

#include "squeeze.inc"

/* With the output in r0 and its length in r2. Moves r3 to r0, and keeps r1.
 * X = p^a(IV || 0*), which is a constant. */
.macro start_sponge
    save_registers
    push    {r0, r2}
    sub     sp, #LOCAL_BYTES
    mov     r0, r3
    table_address r2, .Lstart
    ldm     r2, {x0a-x4b}
.endm

.macro start_words word
    .irp lane, ASCON_START_0, ASCON_START_1, ASCON_START_2, ASCON_START_3, ASCON_START_4
    split_constant \lane
    .word   \word
    .endr
.endm

    .section .text.ascon_hash, "ax", %progbits
    .balign 4

#if ASCON_CUSTOMIZED

/* (r0 out, r2:r3 outlen, stack in, inlen, cs and cslen) */
function crypto_cxof
    ldrd    r1, r3, [sp, #24]
    cmp     r3, #0
    it      eq
    cmpeq   r1, #ASCON_MAX_CUSTOMIZATION_BYTES
    itt     hi
    movhi   r0, #-1
    bxhi    lr
    start_sponge

    /* The string's length in bits is a block of its own. */
    lsls    data_a, r1, #3
    movs    data_b, #0
    bl      ascon_separate
    xor_lane X0, DATA
    permute ASCON_ROUNDS_A
    ldr     r0, [sp, #(STACKED + 16)]
    ldr     r1, [sp, #(STACKED + 24)]
    absorb  ASCON_ROUNDS_B, ASCON_ROUNDS_A
    ldr     r0, [sp, #STACKED]
    ldr     r1, [sp, #(STACKED + 8)]
#define crypto_function crypto_cxof

#else

/* (r0 out, r1 in, r2:r3 inlen) */
function crypto_hash
    mov     r3, r1
    mov     r1, r2
    movs    r2, #CRYPTO_BYTES
.Lhash:
    start_sponge
#define crypto_function crypto_hash

#endif

#if ROUNDS_ARE_UNROLLED || !ROUNDS_ARE_LINKED
    absorb_blocks ASCON_ROUNDS_B
#endif
    absorb  ASCON_ROUNDS_B, ASCON_ROUNDS_A
    squeeze ASCON_ROUNDS_B, 0, (ASCON_EXTENDABLE|ASCON_CUSTOMIZED)
    movs    r0, #0
    wipe_and_return LOCAL_BYTES, ARGUMENT_BYTES
end_function crypto_function

    begin_table ascon_hash
    .balign 4
.Lstart:
    start_words .Lword_a
    start_words .Lword_b
    end_table

    permutation
    bare_permutation

#if ASCON_EXTENDABLE
    .section .text.ascon_xof, "ax", %progbits
    .balign 2

/* (r0 out, r2:r3 outlen, stack in and inlen) */
function crypto_xof
    ldr     r3, [sp]
    ldr     r1, [sp, #8]
    b.w     .Lhash
end_function crypto_xof
#endif
