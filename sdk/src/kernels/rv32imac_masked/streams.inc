/* Generated from src/ascon/rv32_masked/streams.inc. Do not edit. */
/* Runs a step on each word of an input, a block at a time, and pads the last block.
 *
 * A step takes the two shares of a word of the rate, the word's offset in the block, and an access:
 * `words`, `bytes` for any address, or `last` for only the bytes that `valid` selects.
 */

/* data = a word of unshared input. Clobbers tmp1. */
.macro take offset, access
    .ifnc \access,last
    load_word data, \offset, \access
    .else
    lbu     data, (\offset)(in)
    .irp byte, 1, 2, 3
    .if \offset + \byte < ASCON_RATE - 1
    srli    tmp1, valid, 8 * \byte
    beqz    tmp1, .Ltaken\@
    lbu     tmp1, (\offset + \byte)(in)
    slli    tmp1, tmp1, 8 * \byte
    add     data, data, tmp1
    .endif
    .endr
.Ltaken\@:
    .endif
.endm

/* Writes a word of unshared output. Clobbers tmp1. */
.macro give word, offset, access
    .ifnc \access,last
    store_word \word, \offset, \access
    .else
    sb      \word, (\offset)(out)
    .irp byte, 1, 2, 3
    .if \offset + \byte < ASCON_RATE - 1
    srli    tmp1, valid, 8 * \byte
    beqz    tmp1, .Lgiven\@
    srli    tmp1, \word, 8 * \byte
    sb      tmp1, (\offset + \byte)(out)
    .endif
    .endr
.Lgiven\@:
    .endif
.endm

.macro keep_valid word, access
    .ifc \access,last
    and     \word, \word, valid
    .endif
.endm

.macro absorb_word x, m, offset, access
    take    \offset, \access
    xor     \x, \x, data
.endm

.macro for_rate_words step, arguments:vararg
    \step   x0a, m0a, 0, \arguments
    \step   x0b, m0b, 4, \arguments
    \step   x1a, m1a, 8, \arguments
    \step   x1b, m1b, 12, \arguments
.endm

/* Takes up to four of the last `length` bytes. With fewer, it pads them and leaves by `done`. */
.macro last_word x, m, offset, step, done
    addi    length, length, -4
    bgez    length, .Lstep\@
    slli    tmp0, length, 3
    li      valid, PAD_BYTE
    sll     valid, valid, tmp0
    xor     \x, \x, valid
    addi    valid, valid, -1
    beqz    valid, \done
.Lstep\@:
    \step   \x, \m, \offset, last
    bltz    length, \done
.endm

.macro whole_blocks step, access, shares, last_block
.Lblock\@:
    for_rate_words \step, \access
    addi    in, in, ASCON_RATE * \shares
    addi    out, out, ASCON_RATE * \shares
    addi    length, length, -ASCON_RATE
    permute_between_blocks
    sltiu   tmp0, length, ASCON_RATE
    beqz    tmp0, .Lblock\@
    j       \last_block
.endm

/* `length` bytes from `in` to `out`, in `shares` shares. Only unshared ones can be misaligned. */
.macro stream step, shares, done
    sltiu   tmp0, length, ASCON_RATE
    beqz    tmp0, .Lblocks\@
.Llast_block\@:
    li      valid, -1
    for_rate_words last_word, \step, .Lpadded\@
.Lpadded\@:
    j       \done
.Lblocks\@:
    .if \shares == 1
    branch_if_misaligned .Lmisaligned\@, in, out
    whole_blocks \step, words, 1, .Llast_block\@
.Lmisaligned\@:
    whole_blocks \step, bytes, 1, .Llast_block\@
    .else
    whole_blocks \step, words, \shares, .Llast_block\@
    .endif
.endm
