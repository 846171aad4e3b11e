/* Both regions are RAM to QEMU; hal.c write-protects the first. */
MEMORY {
  ROM (rx) : ORIGIN = 0x80000000, LENGTH = 1M
  RAM (rw) : ORIGIN = 0x80100000, LENGTH = 256K
}
STACK_SIZE = 16K;

INCLUDE sections.ld
