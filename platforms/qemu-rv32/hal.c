/* The link is semihosting, which moves a block per call where QEMU's UART moves a byte. */
#include "hal.h"

enum { SYS_OPEN = 0x01, SYS_WRITE = 0x05, SYS_READ = 0x06, SYS_EXIT = 0x18 };
enum { MODE_READ = 0, MODE_WRITE = 4, APPLICATION_EXIT = 0x20026 };
enum { PMP_READ = 0x01, PMP_EXECUTE = 0x04, PMP_POWER_OF_TWO = 0x18, PMP_LOCKED = 0x80 };

#define ROM_START 0x80000000u
#define ROM_BYTES 0x100000u

static struct channel {
  uintptr_t handle;
  uint32_t next, end;
  uint8_t buffer[1024];
} input, output;

static uintptr_t semihost(uintptr_t operation, uintptr_t parameter) {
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

static uintptr_t open_console(uintptr_t mode) {
  static const char name[] = ":tt";
  const uintptr_t block[] = {(uintptr_t)name, mode, sizeof name - 1};
  return semihost(SYS_OPEN, (uintptr_t)block);
}

/* Returns how many bytes moved. None means that the host has hung up, which ends the run. */
static uint32_t transfer(uintptr_t operation, uintptr_t handle, uint8_t* data, uint32_t length) {
  const uintptr_t block[] = {handle, (uintptr_t)data, length};
  const uintptr_t left = semihost(operation, (uintptr_t)block);
  if (left >= length) semihost(SYS_EXIT, APPLICATION_EXIT);
  return length - left;
}

uint32_t hal_init(void) {
  /* The stack lies just above the code, so this also turns an overflow into a trap. */
  __asm__ volatile("csrw pmpaddr0, %0" ::"r"((ROM_START | (ROM_BYTES / 2 - 1)) >> 2));
  __asm__ volatile(
      "csrw pmpcfg0, %0" ::"r"(PMP_LOCKED | PMP_POWER_OF_TWO | PMP_EXECUTE | PMP_READ));
  input.handle = open_console(MODE_READ);
  output.handle = open_console(MODE_WRITE);
  return 0;
}

int hal_read_byte(void) {
  if (input.next == input.end) {
    input.next = 0;
    input.end = transfer(SYS_READ, input.handle, input.buffer, sizeof input.buffer);
  }
  return input.buffer[input.next++];
}

void hal_write_byte(uint8_t byte) {
  if (output.end == sizeof output.buffer) hal_flush();
  output.buffer[output.end++] = byte;
}

void hal_flush(void) {
  while (output.next < output.end) {
    output.next +=
        transfer(SYS_WRITE, output.handle, output.buffer + output.next, output.end - output.next);
  }
  output.next = output.end = 0;
}
