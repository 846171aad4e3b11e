/* Generated from src/ascon/zero_frame.h. Do not edit. */
/* The body of a function whose frame is STACK_DEPTH bytes of zeros. */
#include <stdint.h>

#include "stack_depth.h"

#if defined(__GNUC__) && (defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON)))
typedef uint64_t stack_slot __attribute__((vector_size(16)));
#define ZERO_SLOT ((stack_slot){0, 0})
#else
typedef uintptr_t stack_slot;
#define ZERO_SLOT 0
#endif

#ifdef __OPTIMIZE_SIZE__
#define SLOTS_AT_ONCE 2
#else
#define SLOTS_AT_ONCE 4
#endif

#define ZERO_FRAME()                                                  \
  stack_slot frame[STACK_DEPTH / sizeof(stack_slot)];                 \
  volatile stack_slot* slot = frame + sizeof frame / sizeof *frame;   \
  do {                                                                \
    slot -= SLOTS_AT_ONCE;                                            \
    slot[0] = ZERO_SLOT, slot[1] = ZERO_SLOT;                         \
    if (SLOTS_AT_ONCE == 4) slot[2] = ZERO_SLOT, slot[3] = ZERO_SLOT; \
  } while (slot > frame)
