/* Generated from src/ascon/rv32e/library/duplex_entry.inc. Do not edit. */
/* The way into and out of an AEAD on RV32E. It replaces SUPERCOP's. */

#define NONCE TAG /* the tag has a word on the stack already */
#define KEY FRAME_BYTES
#define TAG_BUFFER (FRAME_BYTES + 4)

.macro aead_entry_points
/* (a0 out, a1 in, a2 length, a3 ad, a4 ad_length, a5 nonce, stack key, tag and decrypting) */
function crypto_duplex
    lw      t0, 8(sp)
    addi    sp, sp, -FRAME_BYTES
    for_words sw, OUTPUT, a0, a1, a2, a3, a4, a5, t0
    for_saved_registers sw, LOCAL_BYTES
.endm

/* In both directions the tag goes to the library, which compares it. */
.macro duplex_exit
    lw      out, TAG_BUFFER(sp)
    link    mix_last_lanes
    link    erase_state
    restore_and_return
end_function crypto_duplex
.endm
