/* Stack measurement. Built with -O2, neither routine has a frame of its own. */
#include <stdbool.h>

#include "hal.h"
#include "timer.h"

#define PATTERN 0x5ac3e17du
#define PAINTED_BYTES (1u << 20)
#define CALLER_SP ((uintptr_t)__builtin_dwarf_cfa())

#if defined(__x86_64__) || defined(__i386__)
#define RETURN_ADDRESS_BYTES sizeof(void*)
#else
#define RETURN_ADDRESS_BYTES 0
#endif

static bool painted;

/* Reading the timer takes stack, so a call whose stack is measured is not timed. */
uint64_t hal_time(void) { return painted ? 0 : timer_read(); }

void hal_paint_stack(void) {
  painted = true;
  for (uintptr_t at = CALLER_SP - PAINTED_BYTES; at < CALLER_SP - RETURN_ADDRESS_BYTES; at += 4) {
    *(volatile uint32_t*)at = PATTERN;
  }
}

uint32_t hal_stack_used(void) {
  uintptr_t at = CALLER_SP - PAINTED_BYTES;
  while (at < CALLER_SP && *(volatile uint32_t*)at == PATTERN) at += 4;
  painted = false;
  return (uint32_t)(CALLER_SP - at);
}
