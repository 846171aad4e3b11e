/* Reports a fault in the terms of ARMv7-A, which lwcbench/wire/traps.py puts into words. */
#include "hal.h"

enum cause {
  ILLEGAL_INSTRUCTION = 1 << 8,
  INSTRUCTION_ACCESS = 3 << 8,
  DATA_ACCESS = 4 << 8,
  MISALIGNED_ACCESS = DATA_ACCESS | 1,
  UNEXPLAINED = 5 << 8,
};

/* ARMv6-M has no fault status, and QEMU reads it as zero there. */
#define CFSR (*(volatile uint32_t*)0xe000ed28)
#define MMFAR (*(volatile uint32_t*)0xe000ed34)
#define BFAR (*(volatile uint32_t*)0xe000ed38)
enum {
  FETCH_REFUSED = 1 << 0 | 1 << 8,
  MMFAR_VALID = 1 << 7,
  BFAR_VALID = 1 << 15,
  NOT_EXECUTABLE = 1 << 16 | 1 << 17 | 1 << 19,
  UNALIGNED = 1 << 24,
};

struct exception_frame {
  uint32_t r0_to_r3[4], r12, lr, pc, xpsr;
};

extern const struct exception_frame hal_stack_bottom[], hal_stack_top[];

void hal_report_fault(const struct exception_frame* frame) {
  if (frame < hal_stack_bottom || frame >= hal_stack_top) {
    firmware_trap(HAL_TRAP_ARMV7 | DATA_ACCESS, 0, (uint32_t)frame, 0);
  }
  const uint32_t status = CFSR;
  const enum cause cause = status & UNALIGNED                    ? MISALIGNED_ACCESS
                           : status & NOT_EXECUTABLE             ? ILLEGAL_INSTRUCTION
                           : status & FETCH_REFUSED              ? INSTRUCTION_ACCESS
                           : status & (MMFAR_VALID | BFAR_VALID) ? DATA_ACCESS
                                                                 : UNEXPLAINED;
  const uint32_t address = status & MMFAR_VALID ? MMFAR : status & BFAR_VALID ? BFAR : 0;
  firmware_trap(HAL_TRAP_ARMV7 | cause, frame->pc, address, frame->lr & ~1u);
}
