/* ChaCha20-Poly1305 (RFC 8439) for RV32.
 *
 *   s0-s11, t0-t3   ChaCha20's words c0 to c15       t4  passes, of four rounds each
 *   a0-a5           out, in, length, limit, tmp0, tmp1
 *
 * The cipher and the MAC take turns with all but a0-a5, and keep their state in the frame.
 */

#define c0 s0
#define c1 s1
#define c2 s2
#define c3 s3
#define c4 s4
#define c5 s5
#define c6 s6
#define c7 s7
#define c8 s8
#define c9 s9
#define c10 s10
#define c11 s11
#define c12 t0
#define c13 t1
#define c14 t2
#define c15 t3
#define passes t4
#define KEY_WORDS c4, c5, c6, c7, c8, c9, c10, c11
#define NONCE_WORDS c13, c14, c15
#define KEYSTREAM c0, c1, c2, c3, KEY_WORDS, c12, NONCE_WORDS
#define LATER_COLUMNS c1, c5, c9, c13, c2, c6, c10, c14, c3, c7, c11, c15
#define KEYSTREAM_BYTES 64

#define CIPHER_KEY SECRETS
#define COUNTER (CIPHER_KEY + 32) /* of the latest block; the nonce follows */
#define HEAD_START (COUNTER + 16)
#define MAC_R (HEAD_START + 48)
#define MAC_S (MAC_R + 16)
#define ACCUMULATOR (MAC_S + 16)
#define LOCAL_BYTES (ACCUMULATOR + 20)

#include "encrypt_then_mac.inc"
#include "chacha20.inc"
#include "poly1305.inc"

.macro derive_keys
    start_cipher
    start_mac c0, c1, c2, c3, c4, c5, c6, c7
.endm

.macro encode_lengths
    clear   tag1, tag3
.endm

    .section .text.chacha20poly1305, "ax", %progbits
    .balign 4
    encrypt_then_mac
    mac_subroutine
    rounds_subroutine

/* The twenty rounds alone. */
    permute_entry 20
    mv      in, out
    read_words KEYSTREAM
    beqz    length, .Lpermuted
.Lagain:
    permute rounds
    addi    length, length, -1
    bnez    length, .Lagain
.Lpermuted:
    write_words KEYSTREAM
    li      a0, 0
    restore_and_return
end_function crypto_permute
