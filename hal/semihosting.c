#include "semihosting.h"

#include "hal.h"

enum { SYS_OPEN = 0x01, SYS_WRITE = 0x05, SYS_READ = 0x06, SYS_EXIT = 0x18 };
enum { MODE_READ = 0, MODE_WRITE = 4, APPLICATION_EXIT = 0x20026 };

static struct channel {
  uintptr_t handle;
  uint32_t next, end;
  uint8_t buffer[1024];
} input, output;

static uintptr_t open_console(uintptr_t mode) {
  static const char name[] = ":tt";
  const uintptr_t block[] = {(uintptr_t)name, mode, sizeof name - 1};
  return semihost(SYS_OPEN, (uintptr_t)block);
}

static void end_run(void) {
  /* A 64-bit CPU passes the reason in a block, with an exit status. */
  const uintptr_t block[] = {APPLICATION_EXIT, 0};
  semihost(SYS_EXIT, sizeof(uintptr_t) == 8 ? (uintptr_t)block : block[0]);
}

/* Returns how many bytes moved. None means that the host has hung up, which ends the run. */
static uint32_t transfer(uintptr_t operation, uintptr_t handle, uint8_t* data, uint32_t length) {
  const uintptr_t block[] = {handle, (uintptr_t)data, length};
  const uintptr_t left = semihost(operation, (uintptr_t)block);
  if (left >= length) end_run();
  return length - left;
}

void semihosting_open(void) {
  input.handle = open_console(MODE_READ);
  output.handle = open_console(MODE_WRITE);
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
