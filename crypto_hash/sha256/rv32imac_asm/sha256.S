/* Generated from src/sha2/rv32/sha256.S. Do not edit. */
/* SHA-256 for RV32.
 *
 *   s0-s7                  the working variables A to H     a0-a2  tmp0-tmp2; a1 is also `in`
 *   s8-s11, t0-t6, a3-a7   the schedule w0 to w15           ra     the round constants
 *
 * That is every register, so the pointers and the length wait on the stack.
 */

#define A s0
#define B s1
#define C s2
#define D s3
#define E s4
#define F s5
#define G s6
#define H s7
#define VARIABLES A, B, C, D, E, F, G, H
#define w14 a6
#define w15 a7
#define CALLER_SAVED_SCHEDULE t0, t1, t2, t3, t4, t5, t6, a3, a4, a5, w14, w15
#define SCHEDULE s8, s9, s10, s11, CALLER_SAVED_SCHEDULE
#define tmp0 a0
#define tmp1 a1
#define tmp2 a2
#define in a1
#define swap_mask tmp2
#define constants ra

/* Between blocks, in registers of the schedule. */
#define cursor a3
#define limit a4
#define moved a5

#define LAST_BLOCK 0 /* as words, so byte i is at i ^ 3 */
#define HASH 64
#define OUT 96
#define IN 100
#define LENGTH 104
#define BLOCKS_END 108
#define RESUME 112
#define LOCAL_BYTES 116
#define SAVED_REGISTERS 13
#define CLEARED_ON_RETURN tmp1, tmp2, CALLER_SAVED_SCHEDULE

#include "target.inc"
#include "word_rotate.inc"
#include "big_endian.inc"
#include "frame.inc"
#include "words.inc"
#include "word_lists.inc"
#include "permute_entry.inc"
#include "compression.inc"

.macro load_constants
.endm

.macro store_bytes register, offset
    .irp byte, 3, 2, 1
    sb      \register, (\offset + \byte)(cursor)
    srli    \register, \register, 8
    .endr
    sb      \register, \offset(cursor)
.endm

/* Leaves `cursor` at the first free byte of LAST_BLOCK. */
.macro copy_last_bytes
    mv      cursor, sp
    lw      limit, LENGTH(sp)
    andi    limit, limit, 63
    beqz    limit, .Lcopied
    add     limit, limit, sp
    andi    tmp0, in, 3
    bnez    tmp0, .Lcopy_byte
    prepare_byte_swap swap_mask
    andi    w14, limit, -4
    beq     cursor, w14, .Lcopy_byte
.Lcopy_word:
    load_big_aligned moved, 0
    sw      moved, 0(cursor)
    addi    in, in, 4
    addi    cursor, cursor, 4
    bne     cursor, w14, .Lcopy_word
    beq     cursor, limit, .Lcopied
.Lcopy_byte:
    lbu     moved, 0(in)
    xori    tmp0, cursor, 3
    sb      moved, 0(tmp0)
    addi    in, in, 1
    addi    cursor, cursor, 1
    bne     cursor, limit, .Lcopy_byte
.Lcopied:
.endm

    .section .text.sha256, "ax", %progbits
    .balign 4

/* (a0 out, a1 in, a2:a3 inlen) */
function crypto_hash
    enter_frame
    sw      a0, OUT(sp)
    sw      a2, LENGTH(sp)
    andi    limit, a2, -64
    add     limit, limit, in
    sw      limit, BLOCKS_END(sp)
    li      A, 0x6a09e667
    li      B, 0xbb67ae85
    li      C, 0x3c6ef372
    li      D, 0xa54ff53a
    li      E, 0x510e527f
    li      F, 0x9b05688c
    li      G, 0x1f83d9ab
    li      H, 0x5be0cd19
    for_words to_frame, HASH, VARIABLES
    beq     in, limit, .Lpad
.Lblock:
    sw      in, IN(sp)
    jal     compress_bytes
    lw      in, IN(sp)
    lw      limit, BLOCKS_END(sp)
    addi    in, in, 64
    bne     in, limit, .Lblock

.Lpad:
    wipe_frame LAST_BLOCK, HASH
    copy_last_bytes
    li      moved, 0x80
    xori    tmp0, cursor, 3
    sb      moved, 0(tmp0)
    sub     tmp0, cursor, sp
    for_words from_frame, LAST_BLOCK, SCHEDULE
    sltiu   tmp0, tmp0, 56
    bnez    tmp0, .Lappend_length
    jal     compress
    clear   SCHEDULE
.Lappend_length:
    lw      w15, LENGTH(sp)
    srli    w14, w15, 29
    slli    w15, w15, 3
    jal     compress

.Lrelease:
    lw      cursor, OUT(sp)
    for_words store_bytes, 0, VARIABLES
    wipe_frame LAST_BLOCK, OUT
    li      a0, 0
    restore_and_return
end_function crypto_hash

    compression

/* The compression function alone, on a hash value and then a block. */
    permute_entry 64
    sw      a0, OUT(sp)
    mv      in, a0
    for_words load_big_bytes, 0, VARIABLES
    for_words to_frame, HASH, VARIABLES
    beqz    a2, .Lpermuted
.Lagain:
    sw      a2, LENGTH(sp)
    lw      in, OUT(sp)
    addi    in, in, CRYPTO_BYTES
    jal     compress_bytes
    lw      a2, LENGTH(sp)
    addi    a2, a2, -1
    bnez    a2, .Lagain
.Lpermuted:
    j       .Lrelease
end_function crypto_permute
