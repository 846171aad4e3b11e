/* Ascon-AEAD128 for RV32, masked to the first order with two shares.
 *
 *   X0..X4, M0..M4  the shares of the state     in, out, length  the stream under way
 *   data, spare     a word in transit           tmp0, tmp1       public scratch
 *
 * registers.inc has their numbers. middle.inc says whether the state stays in shares between
 * initialization and finalization. SUPERCOP's functions split the key, and then take the same path
 * as the shared ones. A call draws all its randomness at once, and erases each word as it uses it.
 */

#include "target.inc"
#include "params.h"
#include "shares.h"
#include "registers.inc"
#include "lanes.inc"

#undef SAVED_REGISTERS /* lanes.inc counts those of an unmasked state */
#define SAVED_REGISTERS 13

#define TEXT_SHARES NUM_SHARES_M
#define STATE_BYTES 40
#define STATE_MASK_BYTES (STATE_BYTES * (3 - TEXT_SHARES)) /* a joined state is shared again */
#define VERDICT_MASK_BYTES 28

/* The frame. Loading RESUME makes Ibex read only the register zero. */
#define RESUME 0
#define CURSORS 4
#define INPUT 16
#define INPUT_LENGTH 20
#define AD 24
#define AD_LENGTH 28
#define KEY 32
#define IS_SHARED 36
#define IS_DECRYPTING 40
#define OUTPUT 44
#define TEXT_SPAN 48 /* the bytes of memory before the tag */
#define LENGTH_POINTER 52
#define NONCE 56
#define KEY_SHARES 60
#define KEY_MASKS (KEY_SHARES + 2 * CRYPTO_KEYBYTES) /* drawn only for an unshared key */
#define STATE_MASKS (KEY_MASKS + CRYPTO_KEYBYTES)
#define VERDICT_MASKS (STATE_MASKS + STATE_MASK_BYTES) /* drawn only to decrypt */
#define LOCAL_BYTES (VERDICT_MASKS + VERDICT_MASK_BYTES)

#include "frame.inc"
#include "words.inc"
#include "lane_ops.inc"
#include "shares.inc"
#include "masked_permutation.inc"
#include "streams.inc"
#include "middle.inc"

/* Runs `step` on each of four registers and the words at `cursor`, as its alignment allows. */
.macro for_words step, cursor, words:vararg
    andi    tmp0, \cursor, 3
    beqz    tmp0, .Lby_words\@
    j       .Lby_bytes\@           /* too far for a branch, which older clangs do not lengthen */
.Lby_words\@:
    each_word \step, words, \words
    .subsection 1
.Lby_bytes\@:
    each_word \step, bytes, \words
    j       .Ldone\@
    .subsection 0
.Ldone\@:
.endm

.macro each_word step, access, a, b, c, d
    \step   \a, 0, \access
    \step   \b, 4, \access
    \step   \c, 8, \access
    \step   \d, 12, \access
.endm

.macro add_word word, offset, access
    absorb_word \word, zero, \offset, \access
.endm

.macro split_key_word word, offset, access
    take_mask data, (KEY_MASKS+\offset)
    xor     \word, \word, data
    sw      \word, (KEY_SHARES + 2 * \offset)(sp)
    sw      data, (KEY_SHARES + 2 * \offset + 4)(sp)
.endm

.macro split_key
    lw      in, KEY(sp)
    for_words load_word, in, X1, X2
    each_word split_key_word, words, X1, X2
    addi    in, sp, KEY_SHARES
    sw      in, KEY(sp)
.endm

.macro erase_key_shares
    .irp offset, 0, 4, 8, 12, 16, 20, 24, 28
    sw      zero, (KEY_SHARES + \offset)(sp)
    .endr
.endm

/* Leaves the length of the message in a3, and the bytes for the verdict's masks in t0. */
.macro begin_decryption
    sw      zero, 0(a1)
    sw      zero, 4(a1)
    sltiu   t0, a3, CRYPTO_ABYTES
    bnez    t0, .Ltoo_short
    addi    a3, a3, -CRYPTO_ABYTES
    li      t0, VERDICT_MASK_BYTES
.endm

.macro begin_encryption
    addi    t0, a3, CRYPTO_ABYTES
    sw      t0, 0(a1)
    sw      zero, 4(a1)
    li      t0, 0
.endm

    .section .text.ascon_masked_aead, "ax", %progbits
    .balign 4

.Ltoo_short:
    li      a0, -1
    ret

/* (a0 out, a1 &length, a2 in, a3:a4 length, a5 ad, a6:a7 adlen, stack npubs and ks) */
function crypto_aead_decrypt_shared
    begin_decryption
    j       .Lshared
end_function crypto_aead_decrypt_shared

function crypto_aead_encrypt_shared
    begin_encryption
.Lshared:
    lw      t1, 0(sp)
    lw      t2, 4(sp)
    addi    a4, a3, 7
    andi    a4, a4, -8
    slli    a4, a4, TEXT_SHARES - 1
    li      a7, CRYPTO_KEYBYTES
    li      t3, 1
    j       .Lstart
end_function crypto_aead_encrypt_shared

/* (a0 m, a1 &mlen, a2 nsec, a3 c, a4:a5 clen, a6 ad, a7:stack adlen, stack npub and k) */
function crypto_aead_decrypt
    mv      a2, a3
    mv      a3, a4
    mv      a5, a6
    mv      a6, a7
    begin_decryption
    j       .Lunshared
end_function crypto_aead_decrypt

/* (a0 c, a1 &clen, a2 m, a3:a4 mlen, a5 ad, a6:a7 adlen, stack nsec, npub and k) */
function crypto_aead_encrypt
    begin_encryption
.Lunshared:
    lw      t1, 4(sp)
    lw      t2, 8(sp)
    mv      a4, a3
    li      a7, 0
    li      t3, 0

/* a7 is the bytes of KEY_MASKS that are not needed, and t3 whether the text has TEXT_SHARES. */
.Lstart:
    addi    sp, sp, -FRAME_BYTES
    sw      a0, OUTPUT(sp)
    sw      a1, LENGTH_POINTER(sp)
    sw      a2, INPUT(sp)
    sw      a3, INPUT_LENGTH(sp)
    sw      a4, TEXT_SPAN(sp)
    sw      a5, AD(sp)
    sw      a6, AD_LENGTH(sp)
    sw      t3, IS_SHARED(sp)
    sw      t0, IS_DECRYPTING(sp)
    sw      t1, NONCE(sp)
    sw      t2, KEY(sp)
    save_registers
    mv      s0, a7
    addi    a0, sp, KEY_MASKS
    add     a0, a0, a7
    addi    a1, t0, CRYPTO_KEYBYTES + STATE_MASK_BYTES
    sub     a1, a1, a7
    li      a2, 0
    call    randombytes
    bnez    s0, initialize
    split_key

initialize:
    set_lane X0, ASCON_IV
    lw      in, NONCE(sp)
    for_words load_word, in, X3, X4
    mask_lane X0, M0, STATE_MASKS
    mask_lane X3, M3, (STATE_MASKS+24)
    mask_lane X4, M4, (STATE_MASKS+32)
    lw      in, KEY(sp)
    load_share X1, X2
    mask_lane X1, M1, (STATE_MASKS+8)
    mask_lane X2, M2, (STATE_MASKS+16)
    add_share 4, M1, M2
    not     x2a, x2a
    not     x2b, x2b
    permute_masked ASCON_ROUNDS_A
    add_key X3, X4, M3, M4
    enter_middle

    lw      length, AD_LENGTH(sp)
    bnez    length, absorb_ad
duplex_message:
    xor_lane_constant X4, LAST_BIT
    lw      length, INPUT_LENGTH(sp)
    bnez    length, duplex_text
    xori    x0a, x0a, PAD_BYTE

finalize:
    leave_middle
    add_key X2, X3, M2, M3
    permute_masked ASCON_ROUNDS_A
    add_key X3, X4, M3, M4
    lw      tmp1, TEXT_SPAN(sp)
    lw      tmp0, IS_DECRYPTING(sp)
    beqz    tmp0, write_tag

verify:
    lw      in, INPUT(sp)
    add     in, in, tmp1
    branch_if_text_is_shared .Lread_shared_tag
    for_words add_word, in, X3, X4
.Lcompare:
    any_bit_set VERDICT_MASKS
    bnez    tmp0, reject
    lw      length, INPUT_LENGTH(sp)
    lw      tmp0, LENGTH_POINTER(sp)
    sw      length, 0(tmp0)
.Lsucceed:
    li      a0, 0
leave:
    erase_key_shares
    clear   CLEARED_ON_RETURN
    for_saved_registers lw, LOCAL_BYTES
    addi    sp, sp, FRAME_BYTES
    mark    guarded                 /* only now does no register hold a released tag */
    ret

write_tag:
    lw      out, OUTPUT(sp)
    add     out, out, tmp1
    branch_if_text_is_shared .Lwrite_shared_tag
    nop                             /* Ibex reads the operands of what follows a jump */
    mark    released
    join    x3a, x3a, m3a
    join    x3b, x3b, m3b
    join    x4a, x4a, m4a
    join    x4b, x4b, m4b
    for_words store_word, out, X3, X4
    j       .Lsucceed

reject:
    lw      out, OUTPUT(sp)
    lw      length, TEXT_SPAN(sp)
    li      a0, -1
    beqz    length, leave
    add     length, length, out
1:  sb      zero, 0(out)
    addi    out, out, 1
    bne     out, length, 1b
    j       leave

absorb_ad:
    lw      in, AD(sp)
    li      out, 0
    stream  absorb_word, 1, .Lad_absorbed
.Lad_absorbed:
    permute_between_blocks
    j       duplex_message

duplex_text:
    lw      in, INPUT(sp)
    lw      out, OUTPUT(sp)
    lw      tmp1, IS_DECRYPTING(sp)
    branch_if_text_is_shared .Lshared_text
    bnez    tmp1, .Ldecrypt_text
    stream  encrypt_word, 1, finalize
.Ldecrypt_text:
    stream  decrypt_word, 1, finalize
    shared_text_paths
end_function crypto_aead_encrypt

    masked_permutation
    middle_subroutines

#include "splitting.inc"
