/* Generated from src/ascon/stack_wipe.h. Do not edit. */
/* Compilers spill secrets where no C statement can reach them. So each secret is handled by a
 * function that is never inlined, and its caller then zeroes the stack that the function had. */
#ifndef STACK_WIPE_H
#define STACK_WIPE_H

#include <stdint.h>

#include "compiler.h"
#include "stack_depth.h"

#if defined(__GNUC__) && (defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON)))
typedef uint64_t stack_slot __attribute__((vector_size(16)));
#else
typedef uint64_t stack_slot;
#endif

NEVER_INLINE void wipe_stack(void) {
  const stack_slot zero = {0};
  stack_slot below[STACK_DEPTH / sizeof(stack_slot)];
  volatile stack_slot* slot = below + sizeof below / sizeof *below;
  while (slot != below) *--slot = zero;
}

#endif
