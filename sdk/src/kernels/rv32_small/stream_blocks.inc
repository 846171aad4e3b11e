/* Whole blocks of a stream, on the byte loop of the mode that precedes this file.
 *
 *   t5  the caller's state while it is copied; otherwise the registers are the mode's
 */

#define crypto_blocks CRYPTO_NAMESPACE(blocks)
#define STORED_STATE STATE_BYTES
#define STREAM_LENGTH (STATE_BYTES + 4)
#define STREAM_OUT (STATE_BYTES + 12)

/* The two-byte call may not reach from this section. */
.purgem link
.macro link target, register=ra
    jal     \register, \target
.endm

    .section .text.ascon_stream, "ax", %progbits
    .balign 4

/* (a0 out, a1 in, a2 length: one or more whole blocks, a3 state, a4 step) */
function crypto_blocks
    enter_frame
    for_words sw, STORED_STATE, a3, a2, a1, a0
#ifdef CRYPTO_KEYBYTES
    slti    decrypting, a4, STEP_DECRYPT
    addi    decrypting, decrypting, -1
#endif
    mv      t5, a3
    copy_state a0, a1

#ifdef CRYPTO_KEYBYTES
    for_words lw, STREAM_LENGTH, in_end, in, out
    link    sponge
    xori    old_byte, old_byte, PAD_BYTE /* the stream goes on, so the padding is taken back */
    sb      old_byte, 0(address)
#else
    for_words lw, STREAM_LENGTH, cursor_end, cursor
    beqz    cursor, .Lstream_squeeze
    for_each_byte absorb_byte
    j       .Lstreamed
.Lstream_squeeze:
    lw      cursor, STREAM_OUT(sp)
    for_each_byte squeeze_byte
.Lstreamed:
#endif

    lw      t5, STORED_STATE(sp)
    copy_state a1, a0
    erase_secrets
    leave_frame
end_function crypto_blocks
