/* Generated from src/ascon/rounds_place.inc. Do not edit. */
/* Puts the rounds where rounds_place.h says. */

#include "rounds_place.h"

/* Emits the macro `rounds`, whose entry points are each a `rounds_entry`. */
.macro place_rounds rounds
#if !ROUNDS_ARE_LINKED
    \rounds
#elif ROUNDS_ARE_HERE
    .pushsection .text.ascon_linked_rounds, "ax", %progbits
    \rounds
    .popsection
#endif
.endm

.macro rounds_entry name
#if ROUNDS_ARE_LINKED
    .hidden \name
    function \name
#else
\name:
#endif
.endm
