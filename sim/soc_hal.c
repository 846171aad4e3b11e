/* The HAL of every core that runs inside soc.sv. */
#include "hal.h"
#include "soc.h"

#define REGISTERS(address) ((volatile uint32_t*)((address) + SOC_IO_OFFSET))
#define LINK (*REGISTERS(SOC_LINK))

#ifdef HAL_WITHOUT_MACHINE_CSRS
void hal_report_halt(void) {
  const volatile uint32_t* halt = REGISTERS(SOC_HALT);
  if (halt[0]) firmware_trap(halt[0] - 1, halt[1], halt[2], halt[3]);
}
#endif

/* A platform's own source replaces this if its core needs more. */
__attribute__((weak)) void soc_prepare_core(void) {}

uint32_t hal_init(void) {
  soc_prepare_core();
#ifndef HAL_WITHOUT_MACHINE_CSRS
  /* CV32E40P comes out of reset with its counters stopped by mcountinhibit. A core without that
   * register traps to the next instruction. */
  __asm__ volatile(
      "la t0, 1f\n"
      "csrrw t0, mtvec, t0\n"
      "csrw 0x320, zero\n"
      ".balign 4\n"
      "1: csrw mtvec, t0" ::
          : "t0");
#endif
  return 0;
}

int hal_read_byte(void) { return (uint8_t)LINK; }

void hal_write_byte(uint8_t byte) { LINK = byte; }

/* The model's cache if there is one, and else the core's own. */
void hal_empty_cache(void) {
  if (*REGISTERS(SOC_EMPTY_CACHE)) return;
  __asm__ volatile(".insn i MISC_MEM, 1, x0, x0, 0"); /* fence.i, which -march may lack */
  /* Ibex clears one of its 256 sets a cycle, and keeps no new line meanwhile. */
  for (int left = 256; left; left--) __asm__ volatile("");
}

/* The harness flushes whenever it has to wait, and at intervals. */
void hal_flush(void) {}
