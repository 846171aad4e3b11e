/* The Thumb-2 code in firmware. Its tables lie apart, since the code may be execute-only. */

/* The Arduino cores for the SAMD51 tell the assembler of the chip, and not of its CPU. */
#if defined(__SAMD51__) && !defined(__thumb2__)
    .arch   armv7e-m
#endif

/* The kernel passes no floating-point values, so it links with either convention for them. */
    .eabi_attribute Tag_ABI_VFP_args, 3

.macro table_address register, table
    far_address \register, \table
.endm

.macro begin_table name
    .pushsection .rodata.\name, "a", %progbits
.endm

.macro end_table
    .popsection
.endm
