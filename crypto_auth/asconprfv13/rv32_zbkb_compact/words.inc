/* Generated from src/common/rv32/words.inc. Do not edit. */
/* Little-endian words from `in` and to `out`.
 *
 * `access` is `words` for an address that is a multiple of 4, and `bytes` for any address.
 */

/* Clobbers tmp1. */
.macro load_word word, offset, access
    begin_part memory
    .ifc \access,words
    lw      \word, (\offset)(in)
    .else
    lbu     \word, (\offset)(in)
    .irp byte, 1, 2, 3
    lbu     tmp1, (\offset + \byte)(in)
    slli    tmp1, tmp1, 8 * \byte
    add     \word, \word, tmp1      /* unlike `or`, it compresses with any register */
    .endr
    .endif
    end_part
.endm

/* Clobbers tmp1. */
.macro store_word word, offset, access
    begin_part memory
    .ifc \access,words
    sw      \word, (\offset)(out)
    .else
    sb      \word, (\offset)(out)
    .irp byte, 1, 2, 3
    srli    tmp1, \word, 8 * \byte
    sb      tmp1, (\offset + \byte)(out)
    .endr
    .endif
    end_part
.endm

/* Goes to `target` unless the pointers are multiples of 4. */
.macro branch_if_misaligned target, cursor, follower
    .ifb \follower
    andi    tmp0, \cursor, 3
    .else
    or      tmp0, \cursor, \follower
    andi    tmp0, tmp0, 3
    .endif
    bnez    tmp0, \target
.endm
