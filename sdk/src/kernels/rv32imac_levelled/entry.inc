/* Generated from src/ascon/rv32_masked/library/entry.inc. Do not edit. */
/* The library's way into a masked kernel: the key in shares, the text in bytes, and the masks given.
 *
 *   a0-a7, and nonce and key on the stack   as for the shared interface
 *   then on the stack                       the masks: 16 bytes for the key, then the kernel's
 */

#define MASKS_ARGUMENT 8

/* A share at a time, so that the two of a word never meet. The offsets make Ibex read registers
 * too, but only those of the caller. */
.macro renew_share share
    .irp word, 0, 1, 2, 3
    lw      t4, (8 * \word + 4 * \share)(t2)
    lw      t5, (4 * \word)(t6)
    xor     t4, t4, t5
    sw      t4, (8 * \word + 4 * \share)(t2)
    .endr
.endm

    .section .text.ascon_masked_entry, "ax", %progbits
    .balign 2

function CRYPTO_NAMESPACE(open)
    begin_decryption
    j       .Lrenew_key
end_function CRYPTO_NAMESPACE(open)

function CRYPTO_NAMESPACE(seal)
    begin_encryption
.Lrenew_key:
    lw      t1, 0(sp)
    lw      t2, 4(sp)
    lw      t6, MASKS_ARGUMENT(sp)
    renew_share 0
    renew_share 1
    clear   t3, t4, t5
    mv      a4, a3
    li      a7, CRYPTO_KEYBYTES
    j       .Lstart
end_function CRYPTO_NAMESPACE(seal)

/* In place of randombytes. It has no frame, so sp is the kernel's. */
copy_masks:
    lw      a2, (FRAME_BYTES + MASKS_ARGUMENT)(sp)
    add     a1, a1, a0
1:  lw      a3, CRYPTO_KEYBYTES(a2)
    sw      a3, 0(a0)
    addi    a2, a2, 4
    addi    a0, a0, 4
    bne     a0, a1, 1b
    ret
