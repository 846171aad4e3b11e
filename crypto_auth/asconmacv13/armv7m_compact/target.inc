/* Generated from src/ascon/armv7m/target.inc. Do not edit. */
/* What the Thumb-2 code asks of the build, and where it keeps its tables: beside the code. */

#if __ARM_ARCH_ISA_THUMB != 2 || defined(__ARM_BIG_ENDIAN)
#error "this code needs a little-endian CPU with Thumb-2"
#endif

.macro table_address register, table
    adr     \register, \table
.endm

.macro begin_table name
.endm

.macro end_table
.endm
