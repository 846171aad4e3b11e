/* Generated from src/chacha/rv32/chacha20.inc. Do not edit. */
/* ChaCha20, with the state in registers.
 *
 * Only the first column holds the counter. The other three come out of the first round the same
 * for every block, so they are computed once and kept at HEAD_START(sp).
 */

/* "expand 32-byte k" */
#define SIGMA_0 0x61707865
#define SIGMA_1 0x3320646e
#define SIGMA_2 0x79622d32
#define SIGMA_3 0x6b206574

.macro add_xor_rotate sum, addend, mixed, amount
    add     \sum, \sum, \addend
    xor     \mixed, \mixed, \sum
    rotate  \mixed, \mixed, (32-\amount), tmp0
.endm

.macro quarter_round a, b, c, d
    add_xor_rotate \a, \b, \d, 16
    add_xor_rotate \c, \d, \b, 12
    add_xor_rotate \a, \b, \d, 8
    add_xor_rotate \c, \d, \b, 7
.endm

.macro later_columns
    quarter_round c1, c5, c9, c13
    quarter_round c2, c6, c10, c14
    quarter_round c3, c7, c11, c15
.endm

.macro first_column_and_diagonals
    quarter_round c0, c4, c8, c12
    quarter_round c0, c5, c10, c15
    quarter_round c1, c6, c11, c12
    quarter_round c2, c7, c8, c13
    quarter_round c3, c4, c9, c14
.endm

/* Twenty rounds. The way in is `rounds_from_head_start`, or `rounds` with `passes` set. */
.macro rounds_subroutine
    begin_part permutation
    .balign 4
rounds:
    later_columns
    .balign 4
rounds_from_head_start:
    first_column_and_diagonals
    later_columns
    first_column_and_diagonals
    addi    passes, passes, -1
    bnez    passes, rounds
    ret
    end_part
.endm

.macro permute entry
    li      passes, 5
    jal     \entry
.endm

.macro add_constant register, constant
    li      tmp0, \constant
    add     \register, \register, tmp0
.endm

/* Adds the input to the words c0 to c7. */
.macro finish_first_half
    add_constant c0, SIGMA_0
    add_constant c1, SIGMA_1
    add_constant c2, SIGMA_2
    add_constant c3, SIGMA_3
    for_words add_from_frame, CIPHER_KEY, c4, c5, c6, c7
.endm

/* Sets up the cipher, and leaves the first half of block 0 in c0 to c7. */
.macro start_cipher
    lw      in, KEY(sp)
    read_words KEY_WORDS
    lw      in, NONCE(sp)
    read_words NONCE_WORDS
    li      c12, 0
    for_words to_frame, CIPHER_KEY, KEY_WORDS, c12, NONCE_WORDS
    li      c0, SIGMA_0
    li      c1, SIGMA_1
    li      c2, SIGMA_2
    li      c3, SIGMA_3
    later_columns
    for_words to_frame, HEAD_START, LATER_COLUMNS
    permute rounds_from_head_start
    finish_first_half
.endm

.macro next_keystream
    for_words from_frame, HEAD_START, LATER_COLUMNS
    li      c0, SIGMA_0
    from_frame c4, CIPHER_KEY
    from_frame c8, CIPHER_KEY+16
    from_frame c12, COUNTER
    addi    c12, c12, 1
    to_frame c12, COUNTER
    permute rounds_from_head_start
    finish_first_half
    for_words add_from_frame, CIPHER_KEY+16, c8, c9, c10, c11, c12, NONCE_WORDS
.endm
