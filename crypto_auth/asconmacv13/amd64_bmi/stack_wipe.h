/* Generated from src/ascon/stack_wipe.h. Do not edit. */
/* Compilers spill secrets where no C statement can reach them. So each secret is handled by a
 * function that is never inlined, and its caller then zeroes the stack that the function had. */
#include "compiler.h"
#include "zero_frame.h"

NEVER_INLINE void wipe_stack(void) { ZERO_FRAME(); }
