/* Both regions are RAM to QEMU, which keeps its device tree below them. hal.c maps them. */
MEMORY {
  ROM (rx) : ORIGIN = 0x40200000, LENGTH = 1M
  RAM (rw) : ORIGIN = 0x40300000, LENGTH = 256K
}
STACK_SIZE = 16K;

/* The libgcc of a Linux toolchain calls these on a division by zero, which then traps. */
PROVIDE(raise = 0);
PROVIDE(__aeabi_unwind_cpp_pr0 = 0);

INCLUDE sections.ld
