/* The firmware as a process: `IMAGE clock|cycles CPU`, linked to the driver by stdin and stdout. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>
#include <unistd.h>

#include "hal.h"
#include "timer.h"

/* In assembly, since C cannot name the end of an array. */
__asm__(
    ".pushsection .bss\n"
    ".balign 64\n"
    ".globl hal_arena_start, hal_arena_end\n"
    "hal_arena_start: .zero 256 * 1024\n"
    "hal_arena_end:\n"
    ".popsection");

/* Added to the signal's number if the stack could not grow to the faulting address. */
#define PAST_THE_STACK 0x100u
/* A push, or a function without a frame, reaches at most this far below sp. */
#define BELOW_SP_BYTES 4096u

static uintptr_t stack_top;

/* The image is not position-independent, so its own addresses fit in 32 bits. */
static void report_signal(int number, siginfo_t* info, void* context) {
  const mcontext_t* registers = &((ucontext_t*)context)->uc_mcontext;
#if defined(__x86_64__)
  const uintptr_t pc = (uintptr_t)registers->gregs[REG_RIP], link = 0;
  const uintptr_t sp = (uintptr_t)registers->gregs[REG_RSP];
#elif defined(__aarch64__)
  const uintptr_t pc = registers->pc, link = registers->regs[30], sp = registers->sp;
#elif defined(__arm__)
  const uintptr_t pc = registers->arm_pc, link = registers->arm_lr, sp = registers->arm_sp;
#else
  const uintptr_t pc = 0, link = 0, sp = stack_top;
  (void)registers;
#endif
  const uintptr_t address = (uintptr_t)info->si_addr;
  uint32_t cause = HAL_TRAP_SIGNAL | (uint32_t)number;
  if (number == SIGSEGV && address != pc && address >= sp - BELOW_SP_BYTES && address < stack_top) {
    cause |= PAST_THE_STACK;
  }
  firmware_trap(cause, (uint32_t)pc, (uint32_t)address, (uint32_t)link);
}

uint32_t hal_init(void) {
  static const int faults[] = {SIGILL, SIGTRAP, SIGBUS, SIGFPE, SIGSEGV};
  /* The usual stack may be what went wrong. */
  static uint8_t spare_stack[1 << 17];
  const stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK};
  action.sa_sigaction = report_signal;
  stack_top = (uintptr_t)__builtin_frame_address(0);
  sigaltstack(&spare, NULL);
  for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) sigaction(faults[i], &action, NULL);
  return 0;
}

int hal_read_byte(void) {
  const int byte = getchar_unlocked();
  if (byte == EOF) _exit(EXIT_SUCCESS);
  return byte;
}

void hal_write_byte(uint8_t byte) { putchar_unlocked(byte); }

void hal_flush(void) {
  if (fflush(stdout)) _exit(EXIT_FAILURE);
}

static int refuse(const char* reason) {
  fprintf(stderr, "%s\n", reason);
  return EXIT_FAILURE;
}

int main(int count, char** arguments) {
  if (count != 3) return refuse("usage: IMAGE clock|cycles CPU");
  if (!timer_stay_on(atoi(arguments[2]))) return refuse("the process may not run on that CPU");
  if (!__builtin_strcmp(arguments[1], "cycles") && !timer_use_cycles()) {
    return refuse("the kernel does not allow the cycle counter");
  }
  firmware_main(hal_init());
  return EXIT_FAILURE;
}
