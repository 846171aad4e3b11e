/* Generated from src/ascon/rv32_small/hash.S. Do not edit. */
/* Ascon hashing for RV32 in the fewest bytes, with the state on the stack.
 *
 *   t5  cursor: the input, then the output      s2  position in the rate
 *   t6  cursor_end                              t0  absorb_return
 *   a0-a7, t1-t4, s0, s1  the permutation's, and scratch between its calls
 */

#define LOCAL_BYTES 56
#define MODE_REGISTERS s2

#include "rounds_place.h"
#if ROUNDS_ARE_LINKED /* which return as the AEAD's do */
#define resume t0
#define absorb_return ra
#else
#define resume ra
#define absorb_return t0
#endif

#include "kernel.inc"
#include "customization.inc"

#define cursor t5
#define cursor_end t6
#define position s2
#define address a0
#define state_byte a1

#define OUTPUT STATE_BYTES
#define MESSAGE (OUTPUT + 8)

/* Moves to the next byte, and to `next` through a permutation if the block is full. */
.macro next_byte next
    addi    cursor, cursor, 1
    addi    position, position, 1
    andi    position, position, ASCON_RATE - 1
    bnez    position, \next
    permute ASCON_ROUNDS_B
    j       \next
.endm

/* Runs `step` on `state_byte` at `address` for each of `cursor_end` bytes at `cursor`. */
.macro for_each_byte step
    begin_part memory
    add     cursor_end, cursor_end, cursor
    li      position, 0
.Lbyte\@:
    state_byte_address address, position
    lbu     state_byte, 0(address)
    beq     cursor, cursor_end, .Lbytes_done\@
    \step
    next_byte .Lbyte\@
.Lbytes_done\@:
    end_part
.endm

.macro absorb_byte
    lbu     tmp0, 0(cursor)
    xor     state_byte, state_byte, tmp0
    sb      state_byte, 0(address)
.endm

.macro squeeze_byte
    sb      state_byte, 0(cursor)
.endm

.macro absorb_padded
    for_each_byte absorb_byte
    xori    state_byte, state_byte, PAD_BYTE
    sb      state_byte, 0(address)
    permute ASCON_ROUNDS_A
.endm

.macro start_sponge
    start_from_iv
    permute ASCON_ROUNDS_A
.endm

.macro squeeze_and_return
    for_words lw, OUTPUT, cursor, cursor_end
    for_each_byte squeeze_byte
    erase_secrets
    li      a0, 0
    leave_frame
.endm

    .section .text.ascon_hash, "ax", %progbits
    .balign 4

#if ASCON_CUSTOMIZED

/* (a0 out, a1:a2 outlen, a3 in, a4:a5 inlen, a6 cs, a7:stack cslen) */
function crypto_cxof
    refuse_long_customization a7, 0
    enter_frame
    for_words sw, OUTPUT, a0, a1, a3, a4
    mv      cursor, a6
    mv      cursor_end, a7
    start_sponge

    /* The string's length in bits is a block of its own. The registers still hold the state. */
    slli    tmp0, cursor_end, 3
    xor     x0a, x0a, tmp0
    sw      x0a, 0(sp)
    permute ASCON_ROUNDS_A
    link    absorb, absorb_return
    for_words lw, MESSAGE, cursor, cursor_end
    link    absorb, absorb_return
    squeeze_and_return
end_function crypto_cxof

absorb:
    absorb_padded
    jr      absorb_return

#else

/* (a0 out, a1 in, a2:a3 inlen) */
function crypto_hash
    mv      cursor, a1
    mv      cursor_end, a2
    li      a1, CRYPTO_BYTES
.Lhash:
    enter_frame
    for_words sw, OUTPUT, a0, a1
    start_sponge
    absorb_padded
    squeeze_and_return
end_function crypto_hash

#endif

    erase_subroutines
    permutation
    bare_permutation

#if ASCON_EXTENDABLE
    .section .text.ascon_xof, "ax", %progbits
    .balign 2

/* (a0 out, a1:a2 outlen, a3 in, a4:a5 inlen) */
function crypto_xof
    mv      cursor, a3
    mv      cursor_end, a4
    j       .Lhash
end_function crypto_xof
#endif
