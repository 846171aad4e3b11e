/* Generated from src/ascon/armv7m/aead.S. Do not edit. */
/* Ascon authenticated encryption for Thumb-2, with the state in registers.
 *
 *   r2-r11  X0..X4      r0, r1  DATA      r12, lr  scratch
 *
 * While a block of the message goes through the rate, r4 to r6 are parked in BLOCK:
 *
 *   r4  in      r5  out      r6, r12  INPUT, or position and in_end
 */

#include "kernel.inc"

/* The last 128 bits of the key, as lanes. A longer key starts half a lane before them. */
#define KEY_HEAD_BYTES (CRYPTO_KEYBYTES - 16)
#define KEY0 MODE_LOCALS
#define KEY1 (KEY0 + 8)
#define KEY_HEAD (KEY1 + 8)
#define CURSORS (KEY_HEAD + 2 * KEY_HEAD_BYTES) /* in and out */
#define LIMIT (CURSORS + 8) /* where the lanes that can go by words end */
#define END (LIMIT + 4)     /* of the input */
#define LOCAL_BYTES (END + 4)
#define LANE IN /* DATA while it is worked on byte by byte, once read_lane is done */

#include "duplex_entry.inc"

.macro xor_key a, b, key
    ldrd    DATA, [sp, #\key]
    xor_lane \a, \b, DATA
.endm

/* X = p^a(IV || K || N) ^ (0* || K) */
.macro initialize
    set_lane X0, ASCON_IV
#if KEY_HEAD_BYTES
    start_reading KEY, 8
    bl      read_lane
    ubfx    data_a, data_a, #(16 - SKEW), #16   /* the lane's upper half becomes its lower */
    ror     data_a, data_a, #SKEW
    lsrs    data_b, data_b, #16
    strd    DATA, [sp, #KEY_HEAD]
    xor_lane X0, DATA
    ldr     r0, [sp, #KEY]
    adds    r0, r0, #KEY_HEAD_BYTES
    movs    r1, #(16 + CRYPTO_NPUBBYTES)
    strd    r0, r1, [sp, #IN]
#else
    start_reading KEY, (16+CRYPTO_NPUBBYTES)
#endif
    read_into copy_lane, X1
    strd    X1, [sp, #KEY0]
    read_into copy_lane, X2
    strd    X2, [sp, #KEY1]
    ldr     r0, [sp, #NONCE]
    str     r0, [sp, #IN]
    read_into copy_lane, X3
    read_into copy_lane, X4
    permute ASCON_ROUNDS_A
#if KEY_HEAD_BYTES
    xor_key X2, KEY_HEAD
#endif
    xor_key X3, KEY0
    xor_key X4, KEY1
.endm

/* XORs the key into the lanes that follow the rate, and leaves the tag in BLOCK. */
.macro finalize
#if KEY_HEAD_BYTES
    start_reading KEY, CRYPTO_KEYBYTES
    read_into xor_lane, X1
    read_into xor_lane, X2
    read_into xor_lane, X3
    flip_bit X3, (FIRST_BIT-8*KEY_HEAD_BYTES)   /* takes the padding back */
#elif ASCON_RATE == 8
    xor_key X1, KEY0
    xor_key X2, KEY1
#else
    xor_key X2, KEY0
    xor_key X3, KEY1
#endif
    permute ASCON_ROUNDS_A
    store_tag_lane 0, X3
    store_tag_lane 8, X4
.endm

.macro store_tag_lane offset, a, b
    ldrd    DATA, [sp, #(KEY0 + \offset)]
    xor_lane DATA, \a, \b
    lane_to_bytes DATA
    strd    DATA, [sp, #(BLOCK + \offset)]
.endm

#define in r4
#define out r5
#define INPUT r6, tmp
#define position r6
#define in_end tmp

/* Where size allows, duplex_lane has its own copy of `merge`. */
#define MERGES_IN_DUPLEX_LANE (!ROUNDS_ARE_LINKED && !ROUNDS_ARE_UNROLLED)

/* From the output in r0, the input in r1 and their length in r2. */
.macro set_cursors
    adds    r5, r1, r2
    bic     r4, r2, #7
    mov     r3, r0
    orrs    r0, r0, r1
    lsls    r0, r0, #30
    it      ne
    movne   r4, #0
    add     r4, r4, r1
    add     r0, sp, #CURSORS
    stmia   r0!, {r1, r3, r4, r5}
.endm

.macro duplex a, b
#if MERGES_IN_DUPLEX_LANE
    unskew  \a, \b
#else
    lane_to_bytes \a, \b
#endif
    bl      duplex_lane
    copy_lane \a, \b, DATA
.endm

#if ROUNDS_ARE_UNROLLED
#include "duplex_blocks.inc"
#endif

    .section .text.ascon_aead, "ax", %progbits
    .balign 4

    duplex_entry_points
    set_cursors
    initialize
    ldr     r0, [sp, #AD]
    ldr     r1, [sp, #AD_LENGTH]
    cbz     r1, .Lmessage
    absorb  ASCON_ROUNDS_B, ASCON_ROUNDS_B
.Lmessage:
    flip_bit X4, LAST_BIT
#if ROUNDS_ARE_UNROLLED
    duplex_blocks
#endif
    b       .Lblock
#if !ROUNDS_ARE_LINKED
    .balign 4
#endif
.Lblock_done:
    permute ASCON_ROUNDS_B
.Lblock:
    stm     sp, {r4-r6}
    ldrd    in, out, [sp, #CURSORS]
    duplex  X0
#if ASCON_RATE == 16
    bcc     .Lpadded
    duplex  X1
.Lpadded:
#endif
    str     in, [sp, #CURSORS]
    str     out, [sp, #(CURSORS + 4)]
    ldm     sp, {r4-r6}
    bcs     .Lblock_done
    finalize
    duplex_exit

.Lby_bytes:
    ldr     in_end, [sp, #END]
    add     position, sp, #LANE
    strd    DATA, [position]
.Lnext_byte:
    ldrb    r0, [position]
    cmp     in, in_end
    beq     .Lpad
    ldrb    r1, [in], #1
    eors    r0, r0, r1
    strb    r0, [out], #1
    strb    r0, [position]
    ldr     r0, [sp, #DECRYPTING]
    cbz     r0, .Lbyte_done
    strb    r1, [position]
.Lbyte_done:
    adds    position, position, #1
    add     r0, sp, #(LANE + 8)
    cmp     position, r0
    bne     .Lnext_byte
    b       .Lreload
.Lpad:
    eor     r0, r0, #PAD_BYTE
    strb    r0, [position]
    adds    r0, r0, #0                  /* clears the carry */
.Lreload:
    ldrd    DATA, [sp, #LANE]
    b       .Llane_done

/* Takes a lane of the rate in DATA, and outputs its sum with the input. Returns the lane of the
 * ciphertext: the sum when encrypting, the input when decrypting. Where the input ends it pads, and
 * only then clears the carry. */
#if MERGES_IN_DUPLEX_LANE
    .balign 4
#endif
    .thumb_func
duplex_lane:
#if MERGES_IN_DUPLEX_LANE
    merge   DATA
    swap_byte_order DATA
#endif
    ldr     r6, [sp, #DECRYPTING]
    ldr     tmp, [sp, #LIMIT]
    cmp     tmp, in
    bls     .Lby_bytes
    cmp     r6, #0
    ldmia   in!, {INPUT}
    eor     data_a, data_a, r6
    eor     data_b, data_b, tmp
    stmia   out!, {DATA}
    itt     ne
    movne   data_a, r6
    movne   data_b, tmp
.Llane_done:
    swap_byte_order DATA
#if ROUNDS_ARE_LINKED
    b       ascon_separate
#endif

    permutation
    bare_permutation
