/* Generated from src/ascon/armv6m/isap.S. Do not edit. */
/* ISAP v2.0 on the Ascon permutation for ARMv6-M. frame.inc gives the frame.
 *
 *   r0, r1  a lane in transit      r2-r7  scratch
 */

#include "sponge.inc"

#define OUT MODE_LOCALS /* and its length */
#define BITS OUT        /* where Y is, and how many of its bits are done */
#define READ_RETURN (OUT + 8)
#define REKEY_RETURN (READ_RETURN + 4)
#define PHASE_RETURN (REKEY_RETURN + 4)
#define Y (PHASE_RETURN + 4)
#define COMPUTED_TAG Y
#define LAST_LANES (Y + 16) /* X2..X4, while the session key is made */
#define LOCAL_BYTES (LAST_LANES + 24)

#include "aead_entry.inc"

.macro park_return slot
    mov     r7, lr
    str     r7, [sp, #\slot]
.endm

.macro return_through slot
    ldr     r7, [sp, #\slot]
    bx      r7
.endm

.macro call_read_lane
    bl      read_lane
.endm

/* Reads lanes from r0 into the state. */
.macro read_lanes lanes:vararg
    movs    r1, #STATE_BYTES
    start_reading
    .irp lane, \lanes
    bl      read_lane
    store_lane \lane
    .endr
.endm

/* X = the 16 bytes at `pointer` || X2 || 0* */
.macro start pointer
    ldr     r0, [sp, #\pointer]
    read_lanes X0, X1
    movs    r0, #0
    movs    r1, #0
    store_lane X3
    store_lane X4
.endm

#ifdef ISAP_KEY_IS_EXPANDED

/* An expanded key is the two states that re-keying reaches before it takes the first bit. */
.macro choose_rekeying iv
    ldr     r0, [sp, #KEY]
    .ifc \iv, ISAP_IV_KA
    adds    r0, #STATE_BYTES
    .endif
    str     r0, [sp, #X2]
.endm

.macro start_rekeying
    ldr     r0, [sp, #X2]
    read_lanes X0, X1, X2, X3, X4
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

.macro copy_last_lanes to, from
    add     r0, sp, #\from
    ldm     r0!, {r1-r6}
    add     r0, sp, #\to
    stm     r0!, {r1-r6}
.endm

/* Y = the bytes of X0 and X1. */
.macro extract_y
    .irp offset, 0, 8
    load_lane (X0+\offset)
    lane_to_bytes
    store_lane (Y+\offset)
    .endr
.endm

.macro masked_lane
    bl      read_lane
    ldr     r2, [sp, #X0]
    ldr     r3, [sp, #(X0 + 4)]
    eors    r0, r2
    eors    r1, r3
.endm

    .section .text.ascon_isap, "ax", %progbits
    .balign 2

    duplex_entry_points
    cmp     r3, #0
    bne     .Lauthenticate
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
    absorb  call_read_lane, ISAP_ROUNDS_HASH, ISAP_ROUNDS_HASH
    separate_domain
    load_lane MESSAGE
    absorb  call_read_lane, ISAP_ROUNDS_HASH, ISAP_ROUNDS_HASH

    extract_y
    copy_last_lanes LAST_LANES, X2
    choose_rekeying ISAP_IV_KA
    add     r0, sp, #Y
    bl      rekey
    copy_last_lanes X2, LAST_LANES
    permute ISAP_ROUNDS_HASH
    extract_y

    settle_tag .Lrefuse
    bl      apply_keystream
    exits
.Lrefuse:
    movs    r0, #0
    mvns    r0, r0
    b       .Lreturn
end_function crypto_aead_encrypt

/* IsapEnc: OUTPUT = MESSAGE ^ keystream. */
    .thumb_func
apply_keystream:
    park_return PHASE_RETURN
    ldr     r0, [sp, #MESSAGE_LENGTH]
    cmp     r0, #0
    beq     .Lapplied
    choose_rekeying ISAP_IV_KE
    ldr     r0, [sp, #NONCE]
    bl      rekey
    ldr     r0, [sp, #NONCE]
    read_lanes X3, X4
    load_lane MESSAGE
    start_reading
    ldr     r0, [sp, #OUTPUT]
    store_lane OUT
    permute ISAP_ROUNDS_ENCRYPT
    squeeze masked_lane, OUT, ISAP_ROUNDS_ENCRYPT
.Lapplied:
    return_through PHASE_RETURN

/* IsapRk: X = the session key for the chosen IV and the 128 bits of Y at r0.
 * Y goes in one bit a permutation, which limits the traces that a side channel can collect. */
    .thumb_func
rekey:
    park_return REKEY_RETURN
    movs    r1, #0
    store_lane BITS
    start_rekeying
    b       .Lnext_bit
.Lbit_added:
    permute ISAP_ROUNDS_BIT
.Lnext_bit:
    ldr     r0, [sp, #BITS]
    ldr     r2, [sp, #(BITS + 4)]
    lsrs    r1, r2, #3
    ldrb    r1, [r0, r1]
    movs    r0, #7
    ands    r0, r2
    adds    r0, #24
    lsls    r1, r0
    lsrs    r1, #31
    add_bit X0, FIRST_BIT
    adds    r2, #1
    str     r2, [sp, #(BITS + 4)]
    cmp     r2, #(8 * CRYPTO_KEYBYTES)
    bne     .Lbit_added
    permute ISAP_ROUNDS_KEY
    return_through REKEY_RETURN

    .thumb_func
read_lane:
    park_return READ_RETURN
    read_bytes
    lane_from_bytes
    return_through READ_RETURN

    permutation
#include "bare_permutation.inc"
