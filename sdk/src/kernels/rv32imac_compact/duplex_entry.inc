/* Generated from src/ascon/rv32/library/duplex_entry.inc. Do not edit. */
/* The way into and out of an AEAD that holds its state in registers. It replaces SUPERCOP's. */

#define MESSAGE 0
#define MESSAGE_LENGTH 4
#define AD 8
#define TAG 12
#define NONCE (FRAME_BYTES - 8)
#define KEY (FRAME_BYTES - 4)

/* The body starts with the length of the associated data in a6, and `decrypting` in a7. */
.macro duplex_entry_points
/* (a0 out, a1 in, a2 length, a3 ad, a4 ad_length, a5 nonce, a6 key, a7 tag, stack decrypting) */
function crypto_duplex
    addi    sp, sp, -FRAME_BYTES
    sw      a1, MESSAGE(sp)
    sw      a2, MESSAGE_LENGTH(sp)
    sw      a3, AD(sp)
    sw      a5, NONCE(sp)
    sw      a6, KEY(sp)
    sw      a7, TAG(sp)
    mv      a6, a4
    lw      a7, FRAME_BYTES(sp)
    save_registers
.endm

.macro aim_at_tag
    lw      out, TAG(sp)
.endm

.macro duplex_exit unused:vararg
    li      a0, 0
    restore_and_return
end_function crypto_duplex
.endm
