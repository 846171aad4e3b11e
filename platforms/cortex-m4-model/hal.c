/* The device of sim/models/cortex_m_main.cpp. */
#include "hal.h"

#define DEVICE ((volatile uint32_t*)0x40000000)
enum { DATA, FLUSH, CYCLES_LOW, CYCLES_HIGH, TRAP_HANDLER };

uint32_t hal_init(void) {
  DEVICE[TRAP_HANDLER] = (uint32_t)firmware_trap;
  return 0;
}

int hal_read_byte(void) { return (int)DEVICE[DATA]; }
void hal_write_byte(uint8_t byte) { DEVICE[DATA] = byte; }
void hal_flush(void) { DEVICE[FLUSH] = 0; }

/* The count moves only at a jump, so the halves belong together. */
HAL_TIMING __attribute__((aligned(64))) uint64_t hal_time(void) {
  const uint32_t low = DEVICE[CYCLES_LOW];
  return (uint64_t)DEVICE[CYCLES_HIGH] << 32 | low;
}
