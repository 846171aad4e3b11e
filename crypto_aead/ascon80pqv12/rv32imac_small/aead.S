/* Generated from src/ascon/rv32_small/aead.S. Do not edit. */
/* Ascon authenticated encryption for RV32 in the fewest bytes, with the state on the stack.
 *
 *   t5  in          s2  out, or sp to absorb     s4  rate
 *   t6  in_end      s3  position                 s5  decrypting
 *   a0-a7, t1-t4, s0, s1  the permutation's, and scratch between its calls      t0  resume
 */

#define LOCAL_BYTES 64
#define MODE_REGISTERS s2, s3, s4, s5
#define resume t0

#include "kernel.inc"
#include "mix.inc"
#include "duplex_entry.inc"

#define NONCE_POSITION (STATE_BYTES - CRYPTO_NPUBBYTES)
#define TAG_POSITION (STATE_BYTES - CRYPTO_ABYTES)

/* The state takes the ciphertext: the sum when encrypting, the input when decrypting. */
.macro after_output
    and     old_byte, old_byte, decrypting
    xor     new_byte, new_byte, old_byte
.endm

.macro permute_block
    permute ASCON_ROUNDS_B
.endm

.macro after_rejection
    lw      tmp0, OUTPUT(sp)
    lw      tmp1, MESSAGE_LENGTH(sp)
    link    erase
.endm

    .section .text.ascon_aead, "ax", %progbits
    .balign 4

    aead_entry_points

    /* S = p^a(IV || K || N) ^ (0* || K) */
    start_from_iv
    li      position, NONCE_POSITION - CRYPTO_KEYBYTES
    link    mix_key
    lw      in, NONCE(sp)
    link    mix
    permute ASCON_ROUNDS_A
    li      position, STATE_BYTES - CRYPTO_KEYBYTES
    link    mix_key

    for_words lw, AD, in, in_end
    beqz    in_end, .Lmessage
    link    sponge
    permute_block
.Lmessage:
    separate_domain
    lw      out, OUTPUT(sp)
    for_words lw, MESSAGE, in, in_end
    link    sponge
    remember_tag_place

    mv      out, sp
    li      position, ASCON_RATE
    link    mix_key
    permute ASCON_ROUNDS_A

    /* The tag is the end of the state plus the end of the key. */
    aim_at_tag
    li      position, TAG_POSITION
#if CRYPTO_KEYBYTES == CRYPTO_ABYTES
    link    mix_key
#else
    lw      in, KEY(sp)
    addi    in, in, CRYPTO_KEYBYTES - CRYPTO_ABYTES
    link    mix
#endif
    duplex_exit TAG_POSITION

mix_key:
    lw      in, KEY(sp)
#if CRYPTO_KEYBYTES != 16
    addi    in_end, in, CRYPTO_KEYBYTES
    j       mix_until
#endif
    mix_subroutines
    erase_subroutines
    permutation
    bare_permutation
