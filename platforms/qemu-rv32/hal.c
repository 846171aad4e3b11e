#include "hal.h"

#include "semihosting.h"

enum { PMP_READ = 0x01, PMP_EXECUTE = 0x04, PMP_POWER_OF_TWO = 0x18, PMP_LOCKED = 0x80 };

#define ROM_START 0x80000000u
#define ROM_BYTES 0x100000u

uintptr_t semihost(uintptr_t operation, uintptr_t parameter) {
  register uintptr_t a0 __asm__("a0") = operation;
  register uintptr_t a1 __asm__("a1") = parameter;
  /* QEMU knows the call by these three instructions, uncompressed and within one page. */
  __asm__ volatile(
      ".balign 16\n"
      ".option push\n"
      ".option norvc\n"
      "slli zero, zero, 0x1f\n"
      "ebreak\n"
      "srai zero, zero, 7\n"
      ".option pop"
      : "+r"(a0)
      : "r"(a1)
      : "memory");
  return a0;
}

uint32_t hal_init(void) {
  /* The stack lies just above the code, so this also turns an overflow into a trap. */
  __asm__ volatile("csrw pmpaddr0, %0" ::"r"((ROM_START | (ROM_BYTES / 2 - 1)) >> 2));
  __asm__ volatile(
      "csrw pmpcfg0, %0" ::"r"(PMP_LOCKED | PMP_POWER_OF_TWO | PMP_EXECUTE | PMP_READ));
  semihosting_open();
  return 0;
}
