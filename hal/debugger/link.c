/* The HAL of a board whose only link is its debugger. The core stops at a breakpoint, and the host
 * empties one buffer and fills the other. lwcbench/boards/mailbox.py is the host's side. */
#include <stdbool.h>

#include "hal.h"

#define WAITS_FOR_INPUT 0x80000000u

volatile struct {
  uint32_t length;
  uint8_t bytes[HAL_MAILBOX_BYTES];
} hal_input;

volatile struct {
  uint32_t stops; /* tells this breakpoint from any other stop, and shows a reset */
  uint32_t length_and_flag;
  uint8_t bytes[HAL_MAILBOX_BYTES];
} hal_output;

static uint32_t bytes_read, bytes_written;
static uint64_t resumed_at;

#ifdef __riscv
#define BREAKPOINT "ebreak"
#define WRITE_CSR(number, value) __asm__ volatile("csrw " #number ", %0" : : "r"(value));

static void prepare_core(void){HAL_CSR_WRITES}
#else
#define BREAKPOINT "bkpt 0"
#define REGISTER(address) (*(volatile uint32_t*)(address))
#define DWT_CTRL REGISTER(0xe0001000)
#define DWT_LAR REGISTER(0xe0001fb0)
#define SYST_CSR REGISTER(0xe000e010)
#define SYST_RVR REGISTER(0xe000e014)
#define SYST_CVR REGISTER(0xe000e018)
#define VTOR REGISTER(0xe000ed08)
#define DEMCR REGISTER(0xe000edfc)
enum { DEMCR_TRCENA = 1 << 24, DWT_CYCCNTENA = 1, SYST_ENABLE = 1, SYST_CORE_CLOCK = 1 << 2 };

extern const uint32_t hal_code_start[];

static void prepare_core(void) {
  VTOR = (uint32_t)hal_code_start;
#ifdef HAL_COUNTER_SYSTICK
  SYST_RVR = 0xffffff;
  SYST_CVR = 0;
  SYST_CSR = SYST_ENABLE | SYST_CORE_CLOCK;
#else
  DEMCR |= DEMCR_TRCENA;
  DWT_LAR = 0xc5acce55; /* only the Cortex-M7 has this lock */
  DWT_CTRL |= DWT_CYCCNTENA;
#endif
}
#endif

uint32_t hal_init(void) {
  prepare_core();
  return HAL_CLOCK_HZ;
}

/* There is one copy of this, because the host resumes at its label. */
__attribute__((noinline, noclone)) static void stop_for_host(bool waits_for_input) {
  hal_output.length_and_flag = bytes_written | (waits_for_input ? WAITS_FOR_INPUT : 0);
  hal_output.stops++;
  __asm__ volatile(BREAKPOINT "\n.globl hal_resume\nhal_resume:" : : : "memory");
  bytes_written = 0;
  resumed_at = hal_time();
}

int hal_read_byte(void) {
  while (bytes_read >= hal_input.length || bytes_read == HAL_MAILBOX_BYTES) {
    hal_input.length = bytes_read = 0;
    stop_for_host(true);
  }
  return hal_input.bytes[bytes_read++];
}

void hal_write_byte(uint8_t byte) {
  if (bytes_written == HAL_MAILBOX_BYTES) stop_for_host(false);
  hal_output.bytes[bytes_written++] = byte;
}

/* Each stop costs many round trips, so replies are held back. The limit of a second keeps the host
 * from taking a long queue for a hang. */
void hal_flush(void) {
  if (hal_time() - resumed_at > HAL_CLOCK_HZ) stop_for_host(false);
}
