/* GD32VF103 on RV-STAR: 108 MHz from the 8 MHz crystal, and UART4 on PC12 and PD2. */
#include "hal.h"

#include <stdbool.h>

#define REGISTER(address) (*(volatile uint32_t*)(address))
#define RCU_CTL REGISTER(0x40021000)
#define RCU_CFG0 REGISTER(0x40021004)
#define RCU_APB2EN REGISTER(0x40021018)
#define RCU_APB1EN REGISTER(0x4002101c)
#define RCU_CFG1 REGISTER(0x4002102c)
#define GPIOC_CTL1 REGISTER(0x40011004)
#define GPIOD_CTL0 REGISTER(0x40011400)
#define UART_STAT REGISTER(0x40005000)
#define UART_DATA REGISTER(0x40005004)
#define UART_BAUD REGISTER(0x40005008)
#define UART_CTL0 REGISTER(0x4000500c)

enum {
  CTL_RC_ON = 1 << 0,
  CTL_RC_READY = 1 << 1,
  CTL_CRYSTAL_ON = 1 << 16,
  CTL_CRYSTAL_READY = 1 << 17,
  CTL_PLL_ON = 1 << 24,
  CTL_PLL_READY = 1 << 25,
};
enum {
  CFG0_SELECT = 3,
  CFG0_SELECT_PLL = 2,
  CFG0_SELECTED = 3 << 2,
  CFG0_SELECTED_PLL = 2 << 2,
  CFG0_APB1_HALF = 4 << 8,
  CFG0_PLL_FROM_PREDV0 = 1 << 16,
  CFG0_PLL_TIMES_27 = 1 << 29 | 10 << 18,
  CFG1_PREDV0_HALF = 1,
};
enum { APB1EN_UART4 = 1 << 20, APB2EN_GPIOC = 1 << 4, APB2EN_GPIOD = 1 << 5 };
enum { PIN_INPUT = 0x4, PIN_ALTERNATE_PUSH_PULL = 0xb, TX_PIN_SHIFT = 16, RX_PIN_SHIFT = 8 };
enum { STAT_RX_READY = 1 << 5, STAT_TX_EMPTY = 1 << 7 };
enum { CTL0_RX = 1 << 2, CTL0_TX = 1 << 3, CTL0_ENABLE = 1 << 13 };

enum { RC_HZ = 8000000, PLL_HZ = 108000000, BAUD = 115200 };
/* Timeouts count polls, not cycles, so they hold even if the counter does not run. */
enum { HARDWARE_POLLS = 200000, HOST_POLLS = 10000000 };

static bool wait_for(volatile uint32_t* status, uint32_t mask, uint32_t value, uint32_t polls) {
  while (polls--) {
    if ((*status & mask) == value) return true;
  }
  return false;
}

static bool wait_for_clock(uint32_t ready) {
  return wait_for(&RCU_CTL, ready, ready, HARDWARE_POLLS);
}

/* Undoes whatever earlier firmware did. */
static void use_rc_oscillator(void) {
  RCU_CTL |= CTL_RC_ON;
  wait_for_clock(CTL_RC_READY);
  RCU_CFG0 &= ~(uint32_t)CFG0_SELECT;
  wait_for(&RCU_CFG0, CFG0_SELECTED, 0, HARDWARE_POLLS);
  RCU_CTL &= ~(uint32_t)CTL_PLL_ON;
  RCU_CFG0 = 0;
}

static bool use_pll(void) {
  RCU_CTL |= CTL_CRYSTAL_ON;
  if (!wait_for_clock(CTL_CRYSTAL_READY)) return false;
  /* CFG1 comes second: CFG0 holds a copy of PREDV0's low bit, and would clear it. */
  RCU_CFG0 = CFG0_APB1_HALF | CFG0_PLL_FROM_PREDV0 | CFG0_PLL_TIMES_27;
  RCU_CFG1 = CFG1_PREDV0_HALF;
  RCU_CTL |= CTL_PLL_ON;
  if (!wait_for_clock(CTL_PLL_READY)) return false;
  RCU_CFG0 |= CFG0_SELECT_PLL;
  return wait_for(&RCU_CFG0, CFG0_SELECTED, CFG0_SELECTED_PLL, HARDWARE_POLLS);
}

static void start_uart(uint32_t apb1_hz) {
  RCU_APB1EN |= APB1EN_UART4;
  RCU_APB2EN |= APB2EN_GPIOC | APB2EN_GPIOD;
  GPIOC_CTL1 = (GPIOC_CTL1 & ~(0xfu << TX_PIN_SHIFT)) | PIN_ALTERNATE_PUSH_PULL << TX_PIN_SHIFT;
  GPIOD_CTL0 = (GPIOD_CTL0 & ~(0xfu << RX_PIN_SHIFT)) | PIN_INPUT << RX_PIN_SHIFT;
  UART_CTL0 = 0;
  UART_BAUD = (apb1_hz + BAUD / 2) / BAUD;
  UART_CTL0 = CTL0_ENABLE | CTL0_TX | CTL0_RX;
}

uint32_t hal_init(void) {
  __asm__ volatile("csrci 0x320, 5"); /* mcountinhibit: let mcycle and minstret run */
  use_rc_oscillator();
  if (use_pll()) {
    start_uart(PLL_HZ / 2);
    return PLL_HZ;
  }
  use_rc_oscillator();
  start_uart(RC_HZ);
  return RC_HZ;
}

/* Reading the status and then the data also clears an overrun. */
int hal_read_byte(void) {
  if (!wait_for(&UART_STAT, STAT_RX_READY, STAT_RX_READY, HOST_POLLS)) return -1;
  return (uint8_t)UART_DATA;
}

/* A byte that cannot be sent is dropped, and the host finds the frame damaged. */
void hal_write_byte(uint8_t byte) {
  if (wait_for(&UART_STAT, STAT_TX_EMPTY, STAT_TX_EMPTY, HARDWARE_POLLS)) UART_DATA = byte;
}

void hal_flush(void) {}
