/* SUPERCOP's way into and out of Ascon's AEAD. */

#include "aead_entry.inc"

/* The tag is X3 and X4 plus the 16 bytes at `in`. */
.macro duplex_exit
    lw      tmp0, DECRYPTING(sp)
    bnez    tmp0, .Lverify
    lw      out, TAG(sp)
    link    mix_last_lanes
.Lsucceed:
    li      a0, 0
.Lreturn:
    link    erase_state
    restore_and_return

.Lverify:
    link    add_to_last_lanes
    lw      in, TAG(sp)
    link    add_to_last_lanes
    join_lanes TAG_POSITION
    lw      length, MESSAGE_LENGTH(sp)
    bnez    tmp0, .Lreject
    report_length
    j       .Lsucceed

.Lreject:
    lw      out, OUTPUT(sp)
    beqz    length, .Lerased
.Lerase_byte:
    sb      zero, 0(out)
    addi    out, out, 1
    addi    length, length, -1
    bnez    length, .Lerase_byte
.Lerased:
    li      a0, -1
    j       .Lreturn
end_function crypto_aead_encrypt
.endm
