/* Generated from src/ascon/rv32_small/duplex_entry.inc. Do not edit. */
/* SUPERCOP's way into and out of Ascon's AEAD. */

#include "aead_entry.inc"

/* The duplex's tag follows the message: at `in` when decrypting, and else at `out`. */
.macro remember_tag_place
    for_words sw, AD, in, out
.endm

/* `out` is sp, and stays so when decrypting. */
.macro aim_at_tag
    bnez    decrypting, .Laimed
    lw      out, AD + 4(sp)
.Laimed:
.endm

/* The state holds the right tag at `tag_position`. */
.macro duplex_exit tag_position
    beqz    decrypting, .Lsucceed
    lw      in, AD(sp)
    li      position, \tag_position
    link    mix
    branch_unless_zero \tag_position, .Lreject
.Lsucceed:
    aead_exit
.endm
