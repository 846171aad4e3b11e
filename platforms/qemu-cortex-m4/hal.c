#include "hal.h"

#include "semihosting.h"

#define CCR (*(volatile uint32_t*)0xe000ed14)
#define MPU_CTRL (*(volatile uint32_t*)0xe000ed94)
#define MPU_RBAR (*(volatile uint32_t*)0xe000ed9c)
#define MPU_RASR (*(volatile uint32_t*)0xe000eda0)

enum { TRAP_MISALIGNED = 1 << 3, ENABLE = 1, SELECT_REGION = 1 << 4 };
enum { NO_ACCESS = 0, READ_WRITE = 3 << 24, READ_ONLY = 6 << 24, NO_EXECUTE = 1 << 28 };

/* Where regions overlap, the higher number counts. */
static void set_region(uint32_t number, uint32_t start, uint32_t log2_bytes, uint32_t access) {
  MPU_RBAR = start | SELECT_REGION | number;
  MPU_RASR = access | (log2_bytes - 1) << 1 | ENABLE;
}

/* ROM and RAM are as in memory.ld. Nothing else is mapped: NULL and a stack overflow both trap. */
uint32_t hal_init(void) {
  set_region(0, 0, 20, READ_ONLY);
  set_region(1, 0, 8, NO_ACCESS);
  set_region(2, 0x20000000, 18, READ_WRITE | NO_EXECUTE);
  set_region(3, HAL_TIMER_VALUE & ~0xfffu, 12, READ_ONLY | NO_EXECUTE);
  MPU_CTRL = ENABLE;
  CCR |= TRAP_MISALIGNED;
  __asm__ volatile("dsb\nisb");
  semihosting_open();
  return 0;
}

void hal_allow_misaligned(void) {
  CCR &= ~(uint32_t)TRAP_MISALIGNED;
  __asm__ volatile("dsb\nisb");
}
