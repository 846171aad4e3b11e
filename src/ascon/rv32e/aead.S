/* Ascon authenticated encryption for RV32E. kernel.inc has the registers and the frame. */

#define DECRYPTING IS_DECRYPTION
#define LOCAL_BYTES AEAD_WORDS_END
#define BLOCK_ROUNDS ASCON_ROUNDS_B

#include "aead_frame.inc"

#define TAG_POSITION LANE(3)

/* The rate takes the ciphertext: the sum when encrypting, the input when decrypting. */
.macro after_output
    lw      tmp0, DECRYPTING(sp)
    and     old_unit, old_unit, tmp0
    xor     new_unit, new_unit, old_unit
.endm

.macro add_key_at offset
    li      position, \offset
    link    add_key
.endm

/* The tag is X3 and X4 plus the end of the key. Encryption writes it to TAG. Decryption goes on
 * to .Lverify, which leaves tmp0 zero only if that is what TAG holds. */
.macro write_tag
    lw      in, KEY(sp)
#if CRYPTO_KEYBYTES > 16
    addi    in, in, CRYPTO_KEYBYTES - 16
#endif
    lw      tmp0, DECRYPTING(sp)
    bnez    tmp0, .Lverify
    lw      out, TAG(sp)
    link    mix_last_lanes
.endm

.macro compare_tag
    link    add_to_last_lanes
    lw      in, TAG(sp)
    link    add_to_last_lanes
    join_lanes TAG_POSITION
.endm

    .section .text.ascon_aead, "ax", %progbits
    .balign 4

    aead_entry_points

    /* X = p^a(IV || K || N) ^ (0* || K) */
    link    erase_state
    store_constant LANE(0), ASCON_IV
    store_constant LANE(2), -1
    add_key_at (LANE(3)-CRYPTO_KEYBYTES)
    lw      in, NONCE(sp)
    link    add_to_last_lanes
    permute ASCON_ROUNDS_A
    add_key_at (STATE_BYTES-CRYPTO_KEYBYTES)

    for_words lw, AD, in, length        /* add_key has left `out` 0 */
    beqz    length, .Lmessage
    link    duplex
    permute ASCON_ROUNDS_B

.Lmessage:
    separate_domains
    for_words lw, OUTPUT, out, in, length
    link    duplex

    add_key_at ASCON_RATE
    permute ASCON_ROUNDS_A
    write_tag
.Lsucceed:
    li      a0, 0
.Lreturn:
    link    erase_state
    restore_and_return

.Lverify:
    compare_tag
    lw      length, MESSAGE_LENGTH(sp)
    bnez    tmp0, .Lreject
    report_length
    j       .Lsucceed
.Lreject:
    lw      out, OUTPUT(sp)
    beqz    length, .Lerased
.Lerase_byte:
    sb      zero, 0(out)
    addi    out, out, 1
    addi    length, length, -1
    bnez    length, .Lerase_byte
.Lerased:
    li      a0, -1
    j       .Lreturn
end_function crypto_aead_encrypt

erase_state:
    erase_lanes 0
    ret

/* XORs the key into the state at `position`. */
add_key:
    lw      in, KEY(sp)
    li      out, 0
    addi    stop, position, CRYPTO_KEYBYTES
    j       mix

add_to_last_lanes:
    li      out, 0
mix_last_lanes:
    li      position, TAG_POSITION
    li      stop, STATE_BYTES
    j       mix

    mix_subroutines
    block_subroutines
    permutation
    bare_permutation
