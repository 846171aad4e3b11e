/* Generated from src/ascon/armv6m/library/target.inc. Do not edit. */
/* The ARMv6-M code in firmware. It has no tables, since the code may be execute-only. */

/* The Arduino cores for the SAMD21 tell the assembler of the chip, and not of its CPU. */
#ifndef __thumb__
    .arch   armv6s-m
#endif

/* The kernel passes no floating-point values, so it links with either convention for them. */
    .eabi_attribute Tag_ABI_VFP_args, 3

.macro set_state lanes:vararg
    .set .Llane, X0
    .irp lane, \lanes
    set_lane .Llane, \lane
    .set .Llane, .Llane + 8
    .endr
.endm
