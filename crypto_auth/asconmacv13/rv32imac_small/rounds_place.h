/* Generated from src/ascon/rounds_place.h. Do not edit. */
/* Where the rounds are. Here each file that needs them has its own. A build that links one copy for
 * many primitives replaces this file. Both C and assembly include it. */
#define ROUNDS_ARE_LINKED 0
#define ROUNDS_ARE_HERE 1
