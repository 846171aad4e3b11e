/* The HAL of every core that runs inside soc.sv. */
#include "hal.h"
#include "soc.h"

#define LINK (*(volatile uint32_t*)SOC_LINK)

/* CV32E40P comes out of reset with its counters stopped by mcountinhibit. */
uint32_t hal_init(void) {
  __asm__ volatile("csrw 0x320, zero");
  return 0;
}

int hal_read_byte(void) { return (uint8_t)LINK; }

void hal_write_byte(uint8_t byte) { LINK = byte; }

/* The harness flushes whenever it has to wait, and at intervals. */
void hal_flush(void) {}
