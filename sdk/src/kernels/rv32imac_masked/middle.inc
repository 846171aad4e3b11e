/* Generated from src/ascon/rv32_masked/middle/masked.inc. Do not edit. */
/* From the associated data to the last block of the message, with the state in shares.
 * Through the shared interface, message and ciphertext are in two shares too. */

.macro enter_middle
.endm

.macro leave_middle
.endm

.macro middle_subroutines
.endm

.macro permute_between_blocks
    sw      in, CURSORS(sp)
    sw      out, (CURSORS + 4)(sp)
    sw      length, (CURSORS + 8)(sp)
    permute_masked ASCON_ROUNDS_B
    lw      in, CURSORS(sp)
    lw      out, (CURSORS + 4)(sp)
    lw      length, (CURSORS + 8)(sp)
.endm

.macro encrypt_word x, m, offset, access
    absorb_word \x, \m, \offset, \access
    join    data, \x, \m
    give    data, \offset, \access
.endm

.macro decrypt_word x, m, offset, access
    take    \offset, \access
    xor     data, data, \x
    join    data, data, \m
    keep_valid data, \access
    xor     \x, \x, data
    give    data, \offset, \access
.endm

/* Gives `data`, the read ports and the memory's output a public value, between two shares. */
.macro separate
    lw      data, RESUME(sp)
.endm

.macro encrypt_share share, offset, access
    lw      data, (\offset)(in)
    keep_valid data, \access
    xor     \share, \share, data
    mv      data, \share
    keep_valid data, \access
    sw      data, (\offset)(out)
    separate
.endm

.macro encrypt_shared_word x, m, offset, access
    encrypt_share \x, (2*\offset), \access
    encrypt_share \m, (2*\offset+4), \access
.endm

/* The ciphertext is public, so its shares are joined, and the state keeps its own masks. */
.macro decrypt_shared_word x, m, offset, access
    lw      data, (2 * \offset)(in)
    lw      tmp1, (2 * \offset + 4)(in)
    xor     data, data, tmp1
    xor     data, data, \x
    keep_valid data, \access
    sw      data, (2 * \offset)(out)
    xor     \x, \x, data
    li      data, 0
    mv      data, \m
    keep_valid data, \access
    sw      data, (2 * \offset + 4)(out)
    xor     \x, \x, data
.endm

/* Goes to `target` if message and ciphertext are in two shares. */
.macro branch_if_text_is_shared target
    lw      tmp0, IS_SHARED(sp)
    beqz    tmp0, .Lunshared\@
    j       \target
.Lunshared\@:
.endm

/* The paths of aead.S for such text. */
.macro shared_text_paths
.Lshared_text:
    bnez    tmp1, .Ldecrypt_shared_text
    stream  encrypt_shared_word, 2, finalize
.Ldecrypt_shared_text:
    stream  decrypt_shared_word, 2, finalize

.Lwrite_shared_tag:
    .set .Loffset, 0
    .irp word, X3, X4, M3, M4
    sw      \word, (.Loffset % 32 + .Loffset / 32 * 4)(out)
    .set .Loffset, .Loffset + 8
    .endr
    j       .Lsucceed

.Lread_shared_tag:
    add_share 0, X3, X4
    add_share 4, X3, X4
    j       .Lcompare
.endm
