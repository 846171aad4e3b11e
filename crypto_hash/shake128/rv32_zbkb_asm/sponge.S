/* Generated from src/keccak/rv32/sponge.S. Do not edit. */
/* SHA-3 and SHAKE for RV32, with the state in the frame.
 *
 *   a0  out       a2  length    a4, a5  tmp0, tmp1    a7, t1  low, high: a lane in transit
 *   a1  in        a3  limit     a6      lane          t3      misaligned        t4  flips
 *
 * The permutation takes every register, so the pointers and lengths wait in the frame too.
 */

#define out a0
#define in a1
#define length a2
#define limit a3
#define tmp0 a4
#define tmp1 a5
#define lane a6
#define low a7
#define high t1
#define misaligned t3
#define flips t4 /* the rest of COMPLEMENTED */

#define STATE 0
#define OTHER_STATE 200
#define OUT 400
#define OUT_LENGTH 404
#define IN 408
#define LENGTH 412
#define LOCAL_BYTES 416
#define CLEARED_ON_RETURN a1, a2, a3, a4, a5, a6, a7, t0, t1, t2, t3, t4, t5, t6

#include "params.h"
#include "target.inc"
#include "shifted_xor.inc"
#include "interleave.inc"
#undef SAVED_REGISTERS
#define SAVED_REGISTERS 13
#include "frame.inc"
#include "words.inc"
#include "word_lists.inc"
#include "permute_entry.inc"
#include "permutation.inc"

#define LAST_WORD_OF_RATE (STATE + KECCAK_RATE - 4)

.macro clear_state
    li      tmp0, -1
    .set .Lword, 0
    .rept 50
    .if (COMPLEMENTED >> (.Lword / 2)) & 1
    to_frame tmp0, STATE+4*.Lword
    .else
    to_frame zero, STATE+4*.Lword
    .endif
    .set .Lword, .Lword + 1
    .endr
.endm

.macro add_to_lane register, offset
    begin_part memory
    lw      tmp0, \offset(lane)
    xor     tmp0, tmp0, \register
    sw      tmp0, \offset(lane)
    end_part
.endm

/* `absorb` adds the lanes from `in` up to `limit` to the start of the state. After it,
 * `absorb_lane` adds one more from low and high. */
.macro absorb_subroutine
.Lmisaligned_lane:
    load_word low, 0, bytes
    load_word high, 4, bytes
    j       .Lloaded
absorb:
    load_constants
    addi    lane, sp, STATE
    andi    misaligned, in, 3
    beq     in, limit, .Labsorbed
    .balign 4
.Lnext_lane:
    bnez    misaligned, .Lmisaligned_lane
    load_word low, 0, words
    load_word high, 4, words
.Lloaded:
    addi    in, in, 8
absorb_lane:
    begin_part interleaving
    separate_bits low, high
    end_part
    add_to_lane low, 0
    add_to_lane high, 4
    addi    lane, lane, 8
    bne     in, limit, .Lnext_lane
.Labsorbed:
    ret
.endm

/* Writes the first bytes of the state from `out` up to `limit`: one or more. */
.macro squeeze_subroutine
squeeze:
    load_constants
    addi    lane, sp, STATE
    andi    misaligned, out, 3
    .if COMPLEMENTED
    li      flips, COMPLEMENTED
    .endif
    sub     length, limit, out
.Lsqueeze_lane:
    lw      low, 0(lane)
    lw      high, 4(lane)
    addi    lane, lane, 8
    .if COMPLEMENTED
    slli    tmp0, flips, 31
    srai    tmp0, tmp0, 31
    srli    flips, flips, 1
    xor     low, low, tmp0
    xor     high, high, tmp0
    .endif
    begin_part interleaving
    merge_bits low, high, low
    end_part
    addi    length, length, -8
    bltz    length, .Lsqueeze_byte
    bnez    misaligned, .Lstore_bytes
    store_word low, 0, words
    store_word high, 4, words
.Lstored:
    addi    out, out, 8
    bnez    length, .Lsqueeze_lane
    ret
.Lstore_bytes:
    store_word low, 0, bytes
    store_word high, 4, bytes
    j       .Lstored
.Lsqueeze_byte:
    sb      low, 0(out)
    srli    low, low, 8
    slli    tmp0, high, 24
    or      low, low, tmp0
    srli    high, high, 8
    addi    out, out, 1
    bne     out, limit, .Lsqueeze_byte
    ret
.endm

/* Makes a lane of the `length` bytes at `in`, fewer than 8, and the suffix. */
.macro pad_last_lane
    li      low, KECCAK_SUFFIX
    li      high, 0
    beqz    length, .Lpadded
    add     length, length, in
.Learlier_byte:
    slli    high, high, 8
    srli    tmp0, low, 24
    or      high, high, tmp0
    slli    low, low, 8
    lbu     tmp0, -1(length)
    or      low, low, tmp0
    addi    length, length, -1
    bne     length, in, .Learlier_byte
.Lpadded:
.endm

    .section .text.keccak, "ax", %progbits
    .balign 4

/* (a0 out, a1 in, a2:a3 inlen) */
function crypto_hash
    li      a3, CRYPTO_BYTES
.Lsponge:
    enter_frame
    to_frame out, OUT
    to_frame a3, OUT_LENGTH
    clear_state
    j       .Lmore_input
.Lwhole_block:
    addi    limit, in, KECCAK_RATE
    addi    length, length, -KECCAK_RATE
    for_words to_frame, IN, limit, length
    jal     absorb
    jal     keccak_f
    for_words from_frame, IN, in, length
.Lmore_input:
    li      tmp0, KECCAK_RATE
    bgeu    length, tmp0, .Lwhole_block

    andi    limit, length, -8
    add     limit, limit, in
    andi    length, length, 7
    jal     absorb
    pad_last_lane
    jal     absorb_lane
    from_frame tmp0, LAST_WORD_OF_RATE
    li      tmp1, 0x80000000
    xor     tmp0, tmp0, tmp1
    to_frame tmp0, LAST_WORD_OF_RATE

.Lmore_output:
    jal     keccak_f
    for_words from_frame, OUT, out, length
#if KECCAK_EXTENDABLE
    li      tmp0, KECCAK_RATE
    bleu    length, tmp0, .Llast_output
    addi    limit, out, KECCAK_RATE
    addi    length, length, -KECCAK_RATE
    for_words to_frame, OUT, limit, length
    jal     squeeze
    j       .Lmore_output
#endif
.Llast_output:
    add     limit, out, length
    jal     squeeze
    wipe_frame STATE, OUT
    li      a0, 0
    restore_and_return
end_function crypto_hash

    absorb_subroutine
    squeeze_subroutine
    permutation

#if KECCAK_EXTENDABLE
    .section .text.keccak_xof, "ax", %progbits
    .balign 4

/* (a0 out, a1:a2 outlen, a3 in, a4:a5 inlen) */
function crypto_xof
    beqz    a1, .Lno_output
    mv      length, a4
    mv      tmp0, a1
    mv      in, a3
    mv      a3, tmp0
    j       .Lsponge
.Lno_output:
    li      a0, 0
    ret
end_function crypto_xof
#endif

    permute_entry 24
    to_frame out, OUT
    to_frame a2, LENGTH
    clear_state
    mv      in, out
    addi    limit, in, 200
    jal     absorb
    j       .Lcount
.Lagain:
    to_frame length, LENGTH
    jal     keccak_f
.Lcount:
    from_frame tmp0, LENGTH
    addi    length, tmp0, -1
    bnez    tmp0, .Lagain
    from_frame out, OUT
    li      length, 200
    j       .Llast_output
end_function crypto_permute
