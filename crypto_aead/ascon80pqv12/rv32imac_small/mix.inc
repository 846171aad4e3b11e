/* Generated from src/ascon/rv32_small/mix.inc. Do not edit. */
/* The one byte loop of the small AEADs. The mode defines `after_output` and `permute_block`.
 *
 * It XORs the bytes from `in` to `in_end` into the state, from byte `position` on. If `out` is not
 * sp, each sum is also written there.
 *
 *   mix        16 bytes, with no permutation
 *   mix_until  the same up to `in_end`
 *   sponge     `in_end` bytes through the rate, with a permutation after each block, then padding
 */

#define in t5
#define in_end t6
#define out s2
#define position s3
#define rate s4 /* or 0 where there are no blocks */

#define address a0
#define old_byte a1
#define new_byte a2

.macro mix_subroutines
    begin_part memory
mix:
    addi    in_end, in, 16
mix_until:
    li      rate, 0
    j       .Lnext_byte
sponge:
    add     in_end, in_end, in
    li      rate, ASCON_RATE
.Lnext_block:
    li      position, 0
    .balign 4
.Lnext_byte:
    state_byte_address address, position
    lbu     old_byte, 0(address)
    beq     in, in_end, .Lpad
    lbu     new_byte, 0(in)
    addi    in, in, 1
    xor     new_byte, new_byte, old_byte
    beq     out, sp, .Lstore
    sb      new_byte, 0(out)
    addi    out, out, 1
    after_output
.Lstore:
    sb      new_byte, 0(address)
    addi    position, position, 1
    bne     position, rate, .Lnext_byte
    permute_block
    j       .Lnext_block
.Lpad:
    beqz    rate, .Lmixed
    xori    old_byte, old_byte, PAD_BYTE
    sb      old_byte, 0(address)
.Lmixed:
    ret
    end_part
.endm

/* Goes to `target` unless the 16 bytes of the state at `offset` are all zero. */
.macro branch_unless_zero offset, target
    for_words lw, \offset, a0, a1, a2, a3
    or      a0, a0, a1
    or      a2, a2, a3
    or      a0, a0, a2
    bnez    a0, \target
.endm

/* Flips the last bit of the state. */
.macro separate_domain
#if ASCON_BIG_ENDIAN
    lw      tmp0, 32(sp)
    xori    tmp0, tmp0, 1
    sw      tmp0, 32(sp)
#else
    lw      tmp0, 36(sp)
    lui     tmp1, 0x80000
    xor     tmp0, tmp0, tmp1
    sw      tmp0, 36(sp)
#endif
.endm
