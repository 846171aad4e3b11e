/* Generated from src/ascon/armv7m/duplex_blocks.inc. Do not edit. */
/* The message's whole blocks, if they are aligned, with every conversion inline. Within a block the
 * lanes of the rate hold bytes.
 *
 *   lr  in      r12  out      r0, r1  a lane of the input
 */

.macro rate_to_bytes offset, a, b
    ror     \a, \a, #(32 - SKEW)
    merge   \a, \b
    swap_byte_order \a, \b
.endm

.macro rate_from_bytes offset, a, b
    swap_byte_order \a, \b
    separate \a, \b
.endm

.macro encrypt_bytes offset, a, b
    ldrd    DATA, [lr], #8
    xor_lane \a, \b, DATA
    str     \a, [tmp], #4
    str     \b, [tmp], #4
.endm

.macro decrypt_bytes offset, a, b
    encrypt_bytes \offset, \a, \b
    copy_lane \a, \b, DATA
.endm

.macro duplex_blocks
    b       .Lcount_blocks
.Ldecrypt_block:
    for_rate decrypt_bytes
    b       .Lblock_written

    .balign 4
.Lwhole_block:
    for_rate rate_to_bytes
    ldr     r0, [sp, #DECRYPTING]
    ldr     lr, [sp, #CURSORS]
    ldr     tmp, [sp, #(CURSORS + 4)]
    cmp     r0, #0
    bne     .Ldecrypt_block
    for_rate encrypt_bytes
.Lblock_written:
    str     lr, [sp, #CURSORS]
    str     tmp, [sp, #(CURSORS + 4)]
    for_rate rate_from_bytes
    permute ASCON_ROUNDS_B
.Lcount_blocks:
    ldr     r0, [sp, #CURSORS]
    ldr     r1, [sp, #LIMIT]
    subs    r1, r1, r0
    cmp     r1, #ASCON_RATE
    bhs     .Lwhole_block
.endm
