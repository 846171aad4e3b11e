/* Generated from src/ascon/shared_rounds.inc. Do not edit. */
/* Where the rounds go. A directory has its own. The firmware library defines SHARED_ROUNDS, and
 * links only the copy of the unit that defines OWNS_ROUNDS too. */

/* Emits the macro `rounds`, whose entry points are each a `rounds_entry`. */
.macro place_rounds rounds
#ifndef SHARED_ROUNDS
    \rounds
#elif defined(OWNS_ROUNDS)
    .pushsection .text.ascon_rounds, "ax", %progbits
    \rounds
    .popsection
#endif
.endm

.macro rounds_entry name
#ifdef SHARED_ROUNDS
    .globl  \name
    .hidden \name
    .type   \name, %function
#endif
\name:
.endm
