/* Generated from src/ascon/bytewise/library/rounds_place.inc. Do not edit. */
/* These rounds work on the state's bytes, so each byte order has a copy. Every big-endian unit of
 * blocks holds one under weak symbols, and the linker keeps the first. */

#define ROUNDS_ARE_LINKED 1

.macro place_rounds rounds
#if UNIT_OWNS_ROUNDS || (ASCON_BIG_ENDIAN && defined(KERNEL_INTERFACE_H))
    .pushsection .text.ascon_linked_rounds, "ax", %progbits
    \rounds
    .popsection
#endif
.endm

.macro rounds_entry name
    .hidden \name
#if ASCON_BIG_ENDIAN
    .weak   \name
#else
    .globl  \name
#endif
    .type   \name, %function
\name:
.endm
