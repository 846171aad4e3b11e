/* ISAP v2.0 on the Ascon permutation for Thumb-2, with the state in registers.
 *
 *   r2-r11  X0..X4      r0, r1  DATA      r12, lr  scratch
 */

#include "kernel.inc"

#define OUT MODE_LOCALS /* and its length */
#define BITS OUT        /* of Y's current byte, and then how many of Y are left */
#define NEXT_BYTE (OUT + 8)
#define REKEY_RETURN (NEXT_BYTE + 4)
#define PHASE_RETURN (REKEY_RETURN + 4)
#define Y (PHASE_RETURN + 4)
#define LAST_LANES (Y + 16) /* X2..X4, while the session key is made */
#define LOCAL_BYTES (LAST_LANES + 24)

#include "aead_entry.inc"
#include "squeeze.inc"

/* X = the 16 bytes at `pointer` || X2 || 0* */
.macro start pointer
    start_reading \pointer, 16
    read_into copy_lane, X0
    read_into copy_lane, X1
    movs    x3a, #0
    movs    x4a, #0
    mov     x3b, x3a
    mov     x4b, x3a
.endm

#ifdef ISAP_KEY_IS_EXPANDED

/* An expanded key is the two states that re-keying reaches before it takes the first bit. */
.macro choose_rekeying iv
    ldr     r2, [sp, #KEY]
    .ifc \iv, ISAP_IV_KA
    adds    r2, r2, #STATE_BYTES
    .endif
.endm

.macro start_rekeying
    movs    r3, #STATE_BYTES
    strd    r2, r3, [sp, #IN]
    read_state
.endm

#else

.macro choose_rekeying iv
    set_lane X2, \iv
.endm

.macro start_rekeying
    start   KEY
    permute ISAP_ROUNDS_KEY
.endm

#endif

.macro absorb_input rounds, last_rounds
#if ROUNDS_ARE_UNROLLED
    absorb_blocks \rounds
#endif
    absorb  \rounds, \last_rounds
.endm

.macro with_last_lanes transfer
    add     r0, sp, #LAST_LANES
    \transfer r0, {x2a-x4a, x2b-x4b}
.endm

    .section .text.ascon_isap, "ax", %progbits
    .balign 4

    duplex_entry_points
    cbnz    r3, .Lauthenticate
    bl      apply_keystream
    ldr     r0, [sp, #OUTPUT]
    str     r0, [sp, #MESSAGE]

    /* IsapMac */
.Lauthenticate:
    set_lane X2, ISAP_IV_A
    start   NONCE
    permute ISAP_ROUNDS_HASH
    ldr     r0, [sp, #AD]
    ldr     r1, [sp, #AD_LENGTH]
    absorb_input ISAP_ROUNDS_HASH, ISAP_ROUNDS_HASH
    flip_bit X4, LAST_BIT
    ldrd    r0, r1, [sp, #MESSAGE]
    absorb_input ISAP_ROUNDS_HASH, ISAP_ROUNDS_HASH

    store_bytes Y, X0
    store_bytes (Y+8), X1
    with_last_lanes stm
    choose_rekeying ISAP_IV_KA
    add     r0, sp, #Y
    bl      rekey
    with_last_lanes ldm
    permute ISAP_ROUNDS_HASH
    store_bytes BLOCK, X0
    store_bytes (BLOCK+8), X1

    settle_tag .Lrefuse
    bl      apply_keystream
    exits
.Lrefuse:
    mov     r0, #-1
    b       .Lreturn
end_function crypto_aead_encrypt

/* IsapEnc: OUTPUT = MESSAGE ^ keystream. */
    .thumb_func
apply_keystream:
    str     lr, [sp, #PHASE_RETURN]
    ldr     r0, [sp, #MESSAGE_LENGTH]
    cmp     r0, #0
    beq     .Lapplied
    choose_rekeying ISAP_IV_KE
    ldr     r0, [sp, #NONCE]
    bl      rekey
    start_reading NONCE, CRYPTO_NPUBBYTES
    read_into copy_lane, X3
    read_into copy_lane, X4
    ldrd    r0, r1, [sp, #MESSAGE]
    strd    r0, r1, [sp, #IN]
    ldr     r0, [sp, #OUTPUT]
    strd    r0, r1, [sp, #OUT]
    permute ISAP_ROUNDS_ENCRYPT
    squeeze ISAP_ROUNDS_ENCRYPT, 1
.Lapplied:
    return_through PHASE_RETURN

/* IsapRk: X = the session key for the chosen IV and the 128 bits of Y at r0.
 * Y goes in one bit a permutation, which limits the traces that a side channel can collect. */
#define bits r0
#define bits_left r1
    .thumb_func
rekey:
    strd    r0, lr, [sp, #NEXT_BYTE]
    start_rekeying
    movs    bits_left, #(8 * CRYPTO_KEYBYTES)
.Lnext_byte:
    ldr     tmp, [sp, #NEXT_BYTE]
    ldrb    bits, [tmp], #1
    str     tmp, [sp, #NEXT_BYTE]
.Lnext_bit:
    lsr     tmp, bits, #7
    eor     x0b, x0b, tmp, lsl #31
    subs    bits_left, bits_left, #1
    beq     .Llast_bit
    strd    bits, bits_left, [sp, #BITS]
    permute ISAP_ROUNDS_BIT
    ldrd    bits, bits_left, [sp, #BITS]
    lsls    bits, bits, #1
    tst     bits_left, #7
    bne     .Lnext_bit
    b       .Lnext_byte
.Llast_bit:
    permute ISAP_ROUNDS_KEY
    return_through REKEY_RETURN

    permutation
    bare_permutation
