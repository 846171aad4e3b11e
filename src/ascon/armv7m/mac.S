/* Ascon-Mac, Ascon-Prf and Ascon-PrfShort for Thumb-2. The shared mode converts the whole state at
 * each call of the kernel, which here would cost a short message a third more.
 *
 *   r2-r11  X0..X4      r0, r1  DATA      r12, lr  scratch
 */

#include "kernel.inc"

#ifdef CRYPTO_NAMESPACE
#define crypto_auth CRYPTO_NAMESPACETOP
#define crypto_auth_verify CRYPTO_NAMESPACE(verify)
#endif

#define OUT_RATE 16
#define KEY0 MODE_LOCALS /* the key as lanes, for Ascon-PrfShort */
#define KEY1 (KEY0 + 8)
#define DIFFERENCE (KEY1 + 8)
#define TAG_LEFT (DIFFERENCE + 4)
#define LOCAL_BYTES (TAG_LEFT + 4)
#define TAG LOCAL_BYTES
#define MESSAGE (TAG + 4) /* and its length */
#define VERIFYING (TAG + 12)
#define ARGUMENT_BYTES 16
#define KEY STACKED

/* X = IV || K || 0* */
.macro load_key
    set_lane X0, ASCON_IV
    start_reading KEY, (2*CRYPTO_KEYBYTES)
    read_into copy_lane, X1
    read_into copy_lane, X2
    movs    x3a, #0
    movs    x4a, #0
    mov     x3b, x3a
    mov     x4b, x3a
.endm

#ifdef CRYPTO_MAXMESSAGEBYTES

.macro refuse_long_message
    cmp     r3, #0
    it      eq
    cmpeq   r2, #CRYPTO_MAXMESSAGEBYTES
    itt     hi
    movhi   r0, #-1
    bxhi    lr
.endm

/* The message is X3 and X4, unpadded, and its length in bits is byte 6 of X0. */
.macro absorb_message
    strd    X1, [sp, #KEY0]
    strd    X2, [sp, #KEY1]
    strd    X3, [sp, #BLOCK]
    strd    X4, [sp, #(BLOCK + 8)]
    ldrd    tmp, r1, [sp, #MESSAGE]
    cbz     r1, .Lcopied
    copy_bytes sp, tmp
.Lcopied:
    ldrd    DATA, [sp, #BLOCK]
    data_from_bytes
    copy_lane X3, DATA
    ldrd    DATA, [sp, #(BLOCK + 8)]
    data_from_bytes
    copy_lane X4, DATA
    ldr     data_b, [sp, #(MESSAGE + 4)]
    lsls    data_b, data_b, #(16 + 3)
    movs    data_a, #0
    data_from_bytes
    xor_lane X0, DATA
.endm

.macro store_tag_lane offset, a, b
    ldrd    DATA, [sp, #(KEY0 + \offset)]
    xor_lane DATA, \a, \b
    store_bytes (BLOCK+\offset), DATA
.endm

.macro store_tag_block
    store_tag_lane 0, X3
    store_tag_lane 8, X4
.endm

#else

.macro refuse_long_message
.endm

.macro absorb_lane offset, a, b
    read_into xor_lane, \a, \b
    bcc     .Lpadded
.endm

.macro absorb_message
    permute ASCON_ROUNDS_A
    ldrd    r0, r1, [sp, #MESSAGE]
#if ROUNDS_ARE_UNROLLED
    absorb_blocks ASCON_ROUNDS_B
#endif
    strd    r0, r1, [sp, #IN]
.Lblock:
    for_rate absorb_lane
    permute ASCON_ROUNDS_B
    b       .Lblock
.Lpadded:
    flip_bit X4, LAST_BIT
.endm

.macro store_tag_block
    store_bytes BLOCK, X0
    store_bytes (BLOCK+8), X1
.endm

#endif

/* Writes BLOCK to the tag, or adds their difference to DIFFERENCE. Parks r2 and r3 at IN. */
.macro output_block
    strd    r2, r3, [sp, #IN]
    ldr     tmp, [sp, #TAG]
    add     r0, tmp, #OUT_RATE
    str     r0, [sp, #TAG]
    ldr     r0, [sp, #VERIFYING]
    cbnz    r0, .Lcompare
    tst     tmp, #3
    bne     .Lwrite_bytes
    ldm     sp, {r0-r3}
    stm     tmp, {r0-r3}
    b       .Lblock_out
.Lwrite_bytes:
    movs    r1, #OUT_RATE
    copy_bytes tmp, sp
    b       .Lblock_out
.Lcompare:
    ldr     r3, [sp, #DIFFERENCE]
    movs    r1, #(OUT_RATE - 1)
.Lcompare_byte:
    ldrb    r0, [sp, r1]
    ldrb    r2, [tmp, r1]
    eors    r0, r0, r2
    orrs    r3, r3, r0
    subs    r1, r1, #1
    bpl     .Lcompare_byte
    str     r3, [sp, #DIFFERENCE]
.Lblock_out:
    ldrd    r2, r3, [sp, #IN]
.endm

    .section .text.ascon_mac, "ax", %progbits
    .balign 4

/* Both take (r0 tag, r1 in, r2:r3 inlen, stack key). */
function crypto_auth_verify
    refuse_long_message
    movs    r3, #1
    b       .Lmac
end_function crypto_auth_verify

function crypto_auth
    refuse_long_message
    movs    r3, #0
.Lmac:
    save_registers
    push    {r0-r3}
    sub     sp, #LOCAL_BYTES
    movs    r0, #0
    movs    r1, #CRYPTO_BYTES
    strd    r0, r1, [sp, #DIFFERENCE]
    load_key
    absorb_message
.Lsqueeze:
    permute ASCON_ROUNDS_A
    store_tag_block
    output_block
#if CRYPTO_BYTES > OUT_RATE
    ldr     r0, [sp, #TAG_LEFT]
    subs    r0, r0, #OUT_RATE
    str     r0, [sp, #TAG_LEFT]
    bne     .Lsqueeze
#endif
    ldr     r0, [sp, #DIFFERENCE]
    negs    r0, r0
    asrs    r0, r0, #31
    wipe_and_return LOCAL_BYTES, ARGUMENT_BYTES
end_function crypto_auth

    permutation
    bare_permutation
