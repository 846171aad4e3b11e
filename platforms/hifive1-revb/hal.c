/* FE310-G000 and G002 on HiFive1: 256 MHz from the 16 MHz crystal, and UART0 on GPIO 16 and 17.
 *
 * The counters always run on this core, and touching mcountinhibit would trap.
 */
#include "hal.h"

#include <stdbool.h>

#define REGISTER(address) (*(volatile uint32_t*)(address))
#define MTIME REGISTER(0x0200bff8)
#define RING_CONFIG REGISTER(0x10008000)
#define CRYSTAL_CONFIG REGISTER(0x10008004)
#define PLL_CONFIG REGISTER(0x10008008)
#define PLL_OUTPUT_DIVIDER REGISTER(0x1000800c)
#define GPIO_IOF_ENABLE REGISTER(0x10012038)
#define GPIO_IOF_SELECT REGISTER(0x1001203c)
#define UART_TXDATA REGISTER(0x10013000)
#define UART_RXDATA REGISTER(0x10013004)
#define UART_TXCTRL REGISTER(0x10013008)
#define UART_RXCTRL REGISTER(0x1001300c)
#define UART_DIV REGISTER(0x10013018)
#define FLASH_CLOCK_DIVIDER REGISTER(0x10014000)
#define FLASH_FORMAT REGISTER(0x10014064)

#define READY 0x80000000u /* of either oscillator, and the PLL's lock */
#define TX_FULL 0x80000000u
#define RX_EMPTY 0x80000000u
enum { OSCILLATOR_ON = 1 << 30, DIVIDE_BY_1 = 1 << 8, UART_PINS = 3 << 16, UART_ENABLE = 1 };
enum {
  PLL_TIMES_16 = (2 - 1) | (64 / 2 - 1) << 4 | 1 << 10, /* R = 2, F = 64, Q = 2 */
  PLL_SELECT = 1 << 16,
  PLL_FROM_CRYSTAL = 1 << 17,
  PLL_BYPASS = 1 << 18,
};

/* Fast Read Dual I/O: the command on one wire; then on two wires three bytes of address, four idle
 * clocks and the data. Unlike the quad modes, it needs no lasting change to the flash chip. */
enum { DUAL_IO_READ = 1 | 3 << 1 | 4 << 4 | 1 << 10 | 1 << 12 | 0xbb << 16 };
/* 42.7 MHz from the PLL: the fastest that also suits the plain read of any other program. */
enum { FLASH_CLOCK_IS_A_SIXTH = 2 };

enum { MTIME_HZ = 32768, CRYSTAL_HZ = 16000000, PLL_HZ = 256000000, BAUD = 115200 };
enum { LOCK_SETTLING_TICKS = 5 /* over 100 us */, CALIBRATION_TICKS = 256 };
/* Timeouts count polls, so they need no working timer. */
enum { HARDWARE_POLLS = 200000, HOST_POLLS = 20000000 };

static bool wait_until_ready(volatile uint32_t* status) {
  for (int polls = 0; polls < HARDWARE_POLLS; polls++) {
    if (*status & READY) return true;
  }
  return false;
}

static void wait_ticks(uint32_t ticks) {
  const uint32_t start = MTIME;
  for (int polls = 0; polls < HARDWARE_POLLS && MTIME - start < ticks; polls++) continue;
}

/* The ring oscillator is up to 50% off its nominal rate, too far for a fixed baud divisor. */
static uint32_t measure_clock(void) {
  wait_ticks(1);
  const uint64_t start = hal_time();
  wait_ticks(CALIBRATION_TICKS);
  return (uint32_t)(hal_time() - start) * (MTIME_HZ / CALIBRATION_TICKS);
}

/* Works from any state that a bootloader leaves. Each failure settles for the step before. */
static uint32_t start_clock(void) {
  RING_CONFIG |= OSCILLATOR_ON;
  wait_until_ready(&RING_CONFIG);
  PLL_CONFIG &= ~(uint32_t)PLL_SELECT;
  FLASH_CLOCK_DIVIDER = FLASH_CLOCK_IS_A_SIXTH; /* while the core is slow */
  FLASH_FORMAT = DUAL_IO_READ;

  CRYSTAL_CONFIG |= OSCILLATOR_ON;
  if (!wait_until_ready(&CRYSTAL_CONFIG)) return measure_clock();

  PLL_CONFIG = PLL_FROM_CRYSTAL | PLL_BYPASS | PLL_TIMES_16;
  PLL_OUTPUT_DIVIDER = DIVIDE_BY_1;
  PLL_CONFIG &= ~(uint32_t)PLL_BYPASS;
  wait_ticks(LOCK_SETTLING_TICKS); /* the lock signal glitches at first */
  const bool locked = wait_until_ready(&PLL_CONFIG);
  if (!locked) PLL_CONFIG |= PLL_BYPASS;
  PLL_CONFIG |= PLL_SELECT;
  return locked ? PLL_HZ : CRYSTAL_HZ;
}

uint32_t hal_init(void) {
  const uint32_t clock_hz = start_clock();
  UART_DIV = (clock_hz + BAUD / 2) / BAUD - 1;
  GPIO_IOF_SELECT &= ~(uint32_t)UART_PINS;
  GPIO_IOF_ENABLE |= UART_PINS;
  UART_TXCTRL = UART_ENABLE;
  UART_RXCTRL = UART_ENABLE;
  return clock_hz;
}

int hal_read_byte(void) {
  for (int polls = 0; polls < HOST_POLLS; polls++) {
    const uint32_t received = UART_RXDATA; /* one read gives both the flag and the byte */
    if (!(received & RX_EMPTY)) return (uint8_t)received;
  }
  return -1;
}

/* A byte that cannot be sent is dropped, and the host finds the frame damaged. */
void hal_write_byte(uint8_t byte) {
  for (int polls = 0; polls < HARDWARE_POLLS; polls++) {
    if (!(UART_TXDATA & TX_FULL)) {
      UART_TXDATA = byte;
      return;
    }
  }
}

void hal_flush(void) {}

void hal_empty_cache(void) {
  __asm__ volatile(".insn i MISC_MEM, 1, x0, x0, 0"); /* fence.i, which -march may lack */
}
