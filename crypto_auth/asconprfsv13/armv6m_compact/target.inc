/* Generated from src/ascon/armv6m/target.inc. Do not edit. */
/* What the ARMv6-M code asks of the build, and where a hash's first state is: beside the code. */

#if !defined(__ARM_ARCH_ISA_THUMB) || __ARM_ARCH < 6 || defined(__ARM_BIG_ENDIAN)
#error "this code needs a little-endian CPU with the Thumb instructions of ARMv6-M"
#endif

.macro set_state lanes:vararg
    adr     r1, .Lfirst_state
    mov     r0, sp
    movs    r2, #STATE_BYTES
    bl      ascon_copy
    .subsection 1
    .balign 4
.Lfirst_state:
    .irp lane, \lanes
    halves_of \lane
    stored_words
    .word   .Lword_a, .Lword_b
    .endr
    .subsection 0
.endm
