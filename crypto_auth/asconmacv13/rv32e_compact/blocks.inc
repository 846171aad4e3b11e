/* Generated from src/ascon/rv32e/blocks.inc. Do not edit. */
/* Permuting, and whole aligned blocks, for which the state stays in the registers of rounds.inc.
 *
 * The mode defines BLOCK_ROUNDS, and DECRYPTING if its blocks have output.
 */

#if ASCON_BIG_ENDIAN
#define IN_MEMORY(a, b) b, a
#else
#define IN_MEMORY(a, b) a, b
#endif
#if ASCON_RATE == 8
#define RATE_WORDS IN_MEMORY(x0a, x0b)
#else
#define RATE_WORDS IN_MEMORY(x0a, x0b), IN_MEMORY(x1a, x1b)
#endif

.macro permute rounds
    li      constant, FIRST_CONSTANT(\rounds)
    link    permute_state
.endm

/* Runs a macro on each word of the rate and its offset in a block. */
.macro for_rate_words operation
    .set .Loffset, 0
    begin_part memory
    .irp word, RATE_WORDS
    \operation \word, .Loffset
    .set .Loffset, .Loffset + 4
    .endr
    end_part
.endm

/* To byte form, or back. Clobbers tmp0 and tmp1. */
.macro convert words:vararg
    load_constants
    .irp word, \words
    word_to_bytes \word, \word
    .endr
.endm

/* In these, tmp0 points to the input and tmp1 to the output. */
.macro absorb_word word, offset
    lw      tmp1, \offset(tmp0)
    xor     \word, \word, tmp1
.endm

.macro output_word word, offset
    sw      \word, \offset(tmp1)
.endm

/* Clobbers x4a. */
.macro decrypt_word word, offset
    lw      x4a, \offset(tmp0)
    xor     \word, \word, x4a
    sw      \word, \offset(tmp1)
    mv      \word, x4a
.endm

.macro block_subroutines
/* Permutes the state in the frame, from the round of `constant`. */
permute_state:
    sw      zero, LIMIT(sp)             /* no block is below it, whatever IN holds */
/* The same, or not if `constant` is 0. Then each block from IN to LIMIT is mixed and permuted. */
run_blocks:
    sw      ra, STATE_RETURN(sp)
    load_state
    bnez    constant, .Lpermute
    j       .Lnext_block

#ifdef DECRYPTING
.Ldecrypt_block:
    lw      tmp1, OUT(sp)
    beq     tmp1, sp, .Labsorb_block
    sw      x4a, LANE(4)(sp)
    for_rate_words decrypt_word
    lw      x4a, LANE(4)(sp)
    j       .Lblock_written
#endif

.Lblock:
#if ASCON_BIG_ENDIAN
    convert RATE_WORDS
    lw      tmp0, IN(sp)
#endif
    addi    tmp1, tmp0, ASCON_RATE
    sw      tmp1, IN(sp)
#ifdef DECRYPTING
    lw      tmp1, DECRYPTING(sp)
    bnez    tmp1, .Ldecrypt_block
.Labsorb_block:
#endif
    for_rate_words absorb_word
#ifdef DECRYPTING
    lw      tmp1, OUT(sp)
    beq     tmp1, sp, .Lblock_done
    for_rate_words output_word
.Lblock_written:
    addi    tmp1, tmp1, ASCON_RATE
    sw      tmp1, OUT(sp)
.Lblock_done:
#endif
    convert RATE_WORDS
    li      constant, FIRST_CONSTANT(BLOCK_ROUNDS)
.Lpermute:
    run_rounds
.Lnext_block:
    lw      tmp0, IN(sp)
    lw      tmp1, LIMIT(sp)
    bltu    tmp0, tmp1, .Lblock
    store_state
    lw      ra, STATE_RETURN(sp)
    ret

/* Runs `length` bytes from `in` through the rate, and pads. `out` is as for `mix`. */
duplex:
    sw      ra, STEP_RETURN(sp)
#ifdef DECRYPTING
    or      tmp0, in, out
    andi    tmp0, tmp0, 3
#else
    mv      out, sp
    andi    tmp0, in, 3
#endif
    andi    tmp1, length, -ASCON_RATE
    beqz    tmp0, .Laligned
    li      tmp1, 0
.Laligned:
    sub     length, length, tmp1
    add     tmp1, tmp1, in
    for_words sw, LEFT, length, tmp1
    li      constant, 0
.Lblock_mixed:
    for_words sw, OUT, out, in
    link    run_blocks
    link    mix_block
    li      constant, FIRST_CONSTANT(BLOCK_ROUNDS)
    addi    position, position, -ASCON_RATE
    beqz    position, .Lblock_mixed
    locate  1
    lbu     tmp0, ASCON_RATE(cell)
    xori    tmp0, tmp0, PAD_BYTE
    sb      tmp0, ASCON_RATE(cell)
    lw      ra, STEP_RETURN(sp)
    ret
.endm
