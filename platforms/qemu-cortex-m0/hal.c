#include "hal.h"

#include "semihosting.h"

#define TIMER0(offset) (*(volatile uint32_t*)(0x40008000 + (offset)))
enum { START = 0x000, BITMODE = 0x508, PRESCALER = 0x510, BITMODE_32 = 3 };

/* The core traps on any misaligned access. It has no MPU, so a read at NULL goes unnoticed. */
uint32_t hal_init(void) {
  TIMER0(BITMODE) = BITMODE_32;
  TIMER0(PRESCALER) = 0;
  TIMER0(START) = 1;
  semihosting_open();
  return 0;
}
