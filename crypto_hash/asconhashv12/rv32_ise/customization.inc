/* Generated from src/ascon/rv32/customization.inc. Do not edit. */
/* At the entry of crypto_cxof: returns -1 for a string longer than SP 800-232 allows. Its length's
 * low word is in `low`, and the high word on the stack. Clobbers t0 and t1. */
.macro refuse_long_customization low, high_offset
    sltiu   t1, \low, ASCON_MAX_CUSTOMIZATION_BYTES + 1
    lw      t0, \high_offset(sp)
    bltu    t0, t1, .Lcustomizable
    li      a0, -1
    ret
.Lcustomizable:
.endm
