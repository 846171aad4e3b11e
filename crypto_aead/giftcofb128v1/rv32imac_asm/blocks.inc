/* Generated from src/common/rv32/wide/blocks.inc. Do not edit. */
/* Input and output in words, for modes whose last block holds from 0 bytes to a whole rate. */

/* Runs `step` and then `permutation` on every block but the last, and leaves by `done`. The
 * permutation returns to the top of the loop, which saves a jump. */
.macro block_loop step, access, rate, permutation, done, follower
    lla     resume, .Lnext_block\@
    .balign 4
.Lnext_block\@:
    bgeu    in, limit, \done
    \step   \access
    addi    in, in, \rate
    .ifnb \follower
    addi    \follower, \follower, \rate
    .endif
    j       \permutation
.endm

/* Turns `length` into `limit`, or goes to `none` if the first block is the last. */
.macro begin_blocks rate, none
    sltiu   tmp0, length, \rate + 1
    bnez    tmp0, \none
    add     limit, in, length
    addi    limit, limit, -\rate
.endm

.macro end_blocks rate
    sub     length, limit, in
    addi    length, length, \rate
.endm

/* Absorbs every block but the last, whose bytes it leaves in `length`. */
.macro absorb_blocks step, rate, permutation
    begin_blocks \rate, .Llast\@
    branch_if_misaligned .Lby_bytes\@, in
    block_loop \step, words, \rate, \permutation, .Ldone\@
.Lby_bytes\@:
    block_loop \step, bytes, \rate, \permutation, .Ldone\@
.Ldone\@:
    end_blocks \rate
.Llast\@:
.endm

/* Likewise for the message. On misaligned buffers, `either` serves both directions. */
.macro duplex_blocks encrypt, decrypt, either, rate, permutation
    begin_blocks \rate, .Llast\@
    branch_if_misaligned .Lby_bytes\@, in, out
    bnez    decrypting, .Ldecrypt\@
    block_loop \encrypt, words, \rate, \permutation, .Ldone\@, out
.Ldecrypt\@:
    block_loop \decrypt, words, \rate, \permutation, .Ldone\@, out
.Lby_bytes\@:
    block_loop \either, bytes, \rate, \permutation, .Ldone\@, out
.Ldone\@:
    end_blocks \rate
.Llast\@:
.endm

/* Runs `step` on each register, with its offset among them. */
.macro for_words step, access, registers:vararg
    .set .Loffset, 0
    .irp register, \registers
    \step   \register, .Loffset, \access
    .set .Loffset, .Loffset + 4
    .endr
.endm

/* Loads registers from `in`, at any alignment, and leaves `in` anywhere. */
.macro read_words registers:vararg
    branch_if_misaligned .Lsingly\@, in
    for_words load_word, words, \registers
    j       .Lread\@
.Lsingly\@:
    .irp register, \registers
    jal     read_word
    mv      \register, word
    .endr
.Lread\@:
.endm

/* Stores registers at `out`, at any alignment, and advances it. */
.macro write_words registers:vararg
    branch_if_misaligned .Lsingly\@, out
    for_words store_word, words, \registers
    addi    out, out, .Loffset
    j       .Lwritten\@
.Lsingly\@:
    .irp register, \registers
    mv      word, \register
    jal     write_bytes
    .endr
.Lwritten\@:
.endm

.macro compare_two_words w0, w1, spare0, spare1
    read_words \spare0, \spare1
    xor     \w0, \w0, \spare0
    xor     \w1, \w1, \spare1
    or      tmp0, \w0, \w1
.endm

.macro compare_four_words w0, w1, w2, w3, spare0, spare1, spare2, spare3
    read_words \spare0, \spare1, \spare2, \spare3
    xor     \w0, \w0, \spare0
    xor     \w1, \w1, \spare1
    xor     \w2, \w2, \spare2
    xor     \w3, \w3, \spare3
    or      tmp0, \w0, \w1
    or      tmp0, tmp0, \w2
    or      tmp0, tmp0, \w3
.endm

/* Takes the tag's words, then as many spare registers, and clobbers all. Leaves tmp0 zero only if
 * the tag at `in` is the same. */
.macro compare_tag registers:vararg
    .if CRYPTO_ABYTES == 8
    compare_two_words \registers
    .elseif CRYPTO_ABYTES == 16
    compare_four_words \registers
    .else
    .error "compare_tag takes a tag of 8 or 16 bytes"
    .endif
.endm

/* XORs a word of the last block into each register in turn. Leaves by `done` after the padding. */
.macro absorb_last_words done, registers:vararg
    .irp register, \registers
    jal     gather_word
    xor     \register, \register, word
    bltz    length, \done
    .endr
.endm

/* Fewer than four bytes, from `length` + 4, go through `on_byte`; then `word` gets the padding. */
.macro last_bytes on_byte
    addi    length, length, 3
    li      word, 0
    li      byte_shift, 0
    bltz    length, .Lpad\@
.Lnext_byte\@:
    lbu     tmp0, 0(in)
    \on_byte
    sll     tmp0, tmp0, byte_shift
    or      word, word, tmp0
    addi    in, in, 1
    addi    byte_shift, byte_shift, 8
    addi    length, length, -1
    bgez    length, .Lnext_byte\@
.Lpad\@:
    li      tmp0, PAD_BYTE
    sll     tmp0, tmp0, byte_shift
    or      word, word, tmp0
    ret
.endm

.macro word_subroutines
/* word = up to four of the last `length` bytes. If fewer, it is padded and `length` negative. */
gather_word:
    addi    length, length, -4
    bltz    length, .Lgather_bytes
read_word:
    andi    tmp0, in, 3
    addi    in, in, 4
    bnez    tmp0, .Lread_bytes
    load_word word, -4, words
    ret
.Lread_bytes:
    load_word word, -4, bytes
    ret
.Lgather_bytes:
    last_bytes

write_bytes:
    store_word word, 0, bytes
    addi    out, out, 4
    ret
.endm

.macro duplex_byte
    srl     tmp1, other, byte_shift
    xor     tmp0, tmp0, tmp1
    sb      tmp0, 0(out)
    addi    out, out, 1
    or      tmp1, tmp1, decrypting
    xor     tmp1, tmp1, decrypting
    xor     tmp0, tmp0, tmp1
    andi    tmp0, tmp0, 0xff            /* the output when decrypting, else the input */
.endm

.macro duplex_subroutine
/* As gather_word, but it also writes the input XOR the keystream in `other`, and `word` gets the
 * plaintext. */
duplex_word:
    addi    length, length, -4
    bltz    length, .Lduplex_bytes
    branch_if_misaligned .Lduplex_misaligned, in, out
    load_word word, 0, words
    xor     tmp0, word, other
    store_word tmp0, 0, words
.Lduplexed:
    and     other, other, decrypting
    xor     word, word, other
    addi    in, in, 4
    addi    out, out, 4
    ret
.Lduplex_misaligned:
    load_word word, 0, bytes
    xor     tmp0, word, other
    store_word tmp0, 0, bytes
    j       .Lduplexed
.Lduplex_bytes:
    last_bytes duplex_byte
.endm
