/* Generated from src/ascon/rv32_masked/shares.inc. Do not edit. */
/* Brings values into shares and out of them. docs/leakage.md has the rules that all this keeps. */

/* Loads a random word, and erases it. */
.macro take_mask word, offset
    lw      \word, (\offset)(sp)
    sw      zero, (\offset)(sp)
.endm

/* For a value that the mode gives away. */
.macro join dst, x, m
    mark    join
    xor     \dst, \x, \m
.endm

/* Shares a lane, with the eight random bytes at this offset from sp. */
.macro mask_lane x_a, x_b, m_a, m_b, masks
    take_mask \m_a, \masks
    take_mask \m_b, (\masks+4)
    xor_lane \x_a, \x_b, \m_a, \m_b
.endm

/* XORs every second word from `in` into the registers: one share of a shared value. */
.macro add_share offset, words:vararg
    .set .Loffset, \offset
    .irp word, \words
    lw      data, .Loffset(in)
    xor     \word, \word, data
    .set .Loffset, .Loffset + 8
    .endr
.endm

/* The first share of the four words at `in`. */
.macro load_share a, b, c, d
    lw      \a, 0(in)
    lw      \b, 8(in)
    lw      \c, 16(in)
    lw      \d, 24(in)
.endm

/* XORs the key into two lanes, a share at a time. */
.macro add_key x_a, x_b, x_c, x_d, m_a, m_b, m_c, m_d
    lw      in, KEY(sp)
    add_share 0, \x_a, \x_b, \x_c, \x_d
    add_share 4, \m_a, \m_b, \m_c, \m_d
.endm

/* One share of u | v replaces that share of v. `same` is the same share of u. */
.macro or_share v, same, other, random
    or      data, \same, \v
    xor     data, data, \random
    nop
    and     \v, \other, \v
    xor     \v, \v, data
.endm

/* v |= u, under a random word that is used for nothing else. */
.macro or_shares v_x, v_m, u_x, u_m, random
    or_share \v_x, \u_x, \u_m, \random
    li      data, 0
    or_share \v_m, \u_m, \u_x, \random
.endm

/* v = u | u >> amount. The shifted copy is masked anew, by the word at `mask` on the stack. */
.macro fold_shares v_x, v_m, u_x, u_m, amount, mask, random
    take_mask data, \mask
    srli    \v_x, \u_x, \amount
    xor     \v_x, \v_x, data
    nop
    srli    \v_m, \u_m, \amount
    xor     \v_m, \v_m, data
    .ifc \random,spare
    take_mask spare, (\mask+4)
    .else
    nop
    .endif
    or_shares \v_x, \v_m, \u_x, \u_m, \random
.endm

/* tmp0 = whether any of the 128 bits of lanes 3 and 4 is set. Nothing else of them is joined.
 * It takes 13 random words: the masks of the other lanes, and seven at `masks` on the stack. */
.macro any_bit_set masks
    or_shares x3b, m3b, x3a, m3a, m0a
    li      data, 0
    or_shares x4a, m4a, x3b, m3b, m0b
    li      data, 0
    or_shares x4b, m4b, x4a, m4a, m1a
    fold_shares x4a, m4a, x4b, m4b, 16, \masks, m1b
    fold_shares x4b, m4b, x4a, m4a, 8, (\masks+4), m2a
    fold_shares x4a, m4a, x4b, m4b, 4, (\masks+8), m2b
    fold_shares x4b, m4b, x4a, m4a, 2, (\masks+12), spare
    fold_shares x4a, m4a, x4b, m4b, 1, (\masks+20), spare
    andi    m4a, m4a, 1
    li      data, 0
    andi    x4a, x4a, 1
    join    tmp0, x4a, m4a
.endm
