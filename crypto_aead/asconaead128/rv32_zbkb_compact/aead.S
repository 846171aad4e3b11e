/* Generated from src/ascon/rv32_compact/aead.S. Do not edit. */
/* Ascon authenticated encryption for RV32, with looped rounds and the state in registers.
 *
 *   a0-a2, a6, a7, s0, s1, t1-t3  X0..X4      t5  in                   s3  length, or in_end
 *   a3-a5  scratch                            t6  out, or sp to absorb s4  source, or limit
 *   t4, s2  constant, last_constant           t0  step_return          s5  decrypting: -1, or 0
 *   s6-s9  KEY0, KEY1                         s10  the mask of a byte swap
 *
 * What only misaligned buffers need comes last, where the usual call never fetches it.
 */

#define in t5
#define out t6
#define step_return t0
#define length s3
#define in_end s3
#define source s4
#define limit s4
#define decrypting s5
#define KEY0 s6, s7
#define KEY1 s8, s9
#define MODE_REGISTERS 7
#define LANE_REGISTER s10

#define OUTPUT 16
#define BLOCK 20 /* the rate, while it is worked on byte by byte */
#define LOCAL_BYTES (BLOCK + ASCON_RATE)

#include "kernel.inc"
#include "duplex_entry.inc"
#include "rate.inc"

/* KEY0 and KEY1 are the last 128 bits of the key. A longer key starts half a lane before them. */
#define KEY_HEAD_BYTES (CRYPTO_KEYBYTES - 16)
#define KEY_HEAD out, source
#define PARKED constant, in_end

/* X0 = half of the lane at `source`, moved to the other half. */
.macro read_half_lane to, from
    link    read_rate, step_return
    mv      \to, \from
    li      \from, 0
    convert rate_from_bytes
.endm

/* X = p^a(IV || K || N) ^ (0* || K) */
.macro initialize
    lw      source, NONCE(sp)
    read_lanes copy_lane, X3, X4
    lw      source, KEY(sp)
#if KEY_HEAD_BYTES
    addi    source, source, KEY_HEAD_BYTES
    read_lanes copy_lane, KEY0, KEY1
    lw      source, KEY(sp)
    read_half_lane SECOND(x0a, x0b), FIRST(x0a, x0b)
    copy_lane KEY_HEAD, X0
    xor_lane_constant X0, ASCON_IV
#else
    read_lanes copy_lane, KEY0, KEY1
    set_lane X0, ASCON_IV
#endif
    copy_lane X1, KEY0
    complement_lane X2, KEY1
    permute ASCON_ROUNDS_A
#if KEY_HEAD_BYTES
    xor_lane X2, KEY_HEAD
#endif
    xor_lane X3, KEY0
    xor_lane X4, KEY1
.endm

.macro complement_lane a, b, other_a, other_b
    not     \a, \other_a
    not     \b, \other_b
.endm

/* XORs the key into the lanes that follow the rate, and leaves the tag in X3 and X4. */
.macro finalize
#if KEY_HEAD_BYTES
    copy_lane PARKED, X0
    lw      source, KEY(sp)
    read_lanes xor_lane, X1, X2
    addi    source, source, KEY_HEAD_BYTES - 8
    read_half_lane FIRST(x0a, x0b), SECOND(x0a, x0b)
    xor_lane X3, X0
    copy_lane X0, PARKED
#elif ASCON_RATE == 8
    xor_lane X1, KEY0
    xor_lane X2, KEY1
#else
    xor_lane X2, KEY0
    xor_lane X3, KEY1
#endif
    permute ASCON_ROUNDS_A
    xor_lane X3, KEY0
    xor_lane X4, KEY1
.endm

/* Leaves tmp0 zero only if the tag at `in` is X3 and X4. */
.macro compare_tag
    mv      source, in
    read_lanes xor_lane, X3, X4
    erase_block
    or      tmp0, x3a, x3b
    or      tmp0, tmp0, x4a
    or      tmp0, tmp0, x4b
.endm

    .section .text.ascon_aead, "ax", %progbits
    .balign 4

    duplex_entry_points
    sw      a0, OUTPUT(sp)
    mv      length, a6
    mv      decrypting, a7
    prepare_rounds
    initialize

    beqz    length, .Lmessage
    lw      in, AD(sp)
    mv      out, sp
    link    duplex, step_return
    permute ASCON_ROUNDS_B

.Lmessage:
    xor_lane_constant X4, LAST_BIT
    lw      out, OUTPUT(sp)
    for_words lw, MESSAGE, in, length
    link    duplex, step_return

    finalize
    aim_at_tag
    write_lanes X3, X4
    erase_block
    duplex_exit compare_tag

/* Runs `length` bytes from `in` through the rate, and pads. Each sum of input and rate goes to
 * `out`. The rate then takes the ciphertext: the sum when encrypting, the input when decrypting. */
duplex:
    or      tmp0, in, out
    andi    tmp0, tmp0, 3
    andi    limit, length, -ASCON_RATE
    add     in_end, length, in
    beqz    tmp0, .Laligned
    li      limit, 0
.Laligned:
    add     limit, limit, in            /* where the blocks that can go by words end */
    j       .Lnext_block

    .balign 4
.Lblock_done:
    convert rate_from_bytes
    permute ASCON_ROUNDS_B
.Lnext_block:
    convert rate_to_bytes
    bgeu    in, limit, .Lby_bytes
    begin_part memory
    for_words_at lw, 0, in, INPUT_WORDS
    end_part
    addi    in, in, ASCON_RATE
    with_input xor_lane
    beq     out, sp, .Lblock_done
    begin_part memory
    for_words_at sw, 0, out, RATE_WORDS
    end_part
    addi    out, out, ASCON_RATE
    beqz    decrypting, .Lblock_done
    with_input copy_lane
    j       .Lblock_done

#define position tmp0
#define old_byte tmp1
#define new_byte tmp2
#define block_end constant
.Lby_bytes:
    begin_part memory
    for_words sw, BLOCK, RATE_WORDS
    addi    position, sp, BLOCK
    addi    block_end, position, ASCON_RATE
.Lnext_byte:
    lbu     old_byte, 0(position)
    beq     in, in_end, .Lpad
    lbu     new_byte, 0(in)
    addi    in, in, 1
    xor     new_byte, new_byte, old_byte
    beq     out, sp, .Lstore_byte
    sb      new_byte, 0(out)
    addi    out, out, 1
    and     old_byte, old_byte, decrypting
    xor     new_byte, new_byte, old_byte
.Lstore_byte:
    sb      new_byte, 0(position)
    addi    position, position, 1
    bne     position, block_end, .Lnext_byte
    j       .Lreload
.Lpad:
    xori    old_byte, old_byte, PAD_BYTE
    sb      old_byte, 0(position)
.Lreload:
    for_words lw, BLOCK, RATE_WORDS
    end_part
    beq     position, block_end, .Lblock_done
    convert rate_from_bytes
    jr      step_return

    rate_subroutines
    permutation
    misaligned_rate_subroutines
    bare_permutation
