/* Generated from src/ascon/rv32e/aead.S. Do not edit. */
/* Ascon authenticated encryption for RV32E. kernel.inc has the registers and the frame. */

#define DECRYPTING IS_DECRYPTION
#define LOCAL_BYTES AEAD_WORDS_END
#define BLOCK_ROUNDS ASCON_ROUNDS_B
#define TAG_POSITION LANE(3)

#include "aead_frame.inc"
#include "kernel.inc"
#include "bare_permutation.inc"
#include "duplex_entry.inc"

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

    for_words lw, AD, in, length        /* add_key has left `out` at sp */
    beqz    length, .Lmessage
    link    duplex
    permute ASCON_ROUNDS_B

.Lmessage:
    separate_domain
    for_words lw, OUTPUT, out, in, length
    link    duplex

    add_key_at ASCON_RATE
    permute ASCON_ROUNDS_A
    lw      in, KEY(sp)
#if CRYPTO_KEYBYTES > 16
    addi    in, in, CRYPTO_KEYBYTES - 16
#endif
    duplex_exit

erase_state:
    erase_lanes 0
    ret

/* XORs the key into the state at `position`. */
add_key:
    lw      in, KEY(sp)
    mv      out, sp
    addi    stop, position, CRYPTO_KEYBYTES
    j       mix

add_to_last_lanes:
    mv      out, sp
mix_last_lanes:
    li      position, TAG_POSITION
    li      stop, STATE_BYTES
    j       mix

    mix_subroutines
    block_subroutines
    permutation
    bare_permutation
