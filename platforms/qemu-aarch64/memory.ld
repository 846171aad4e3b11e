/* Both regions are RAM to QEMU, which keeps its device tree below them. hal.c maps them. */
MEMORY {
  ROM (rx) : ORIGIN = 0x40200000, LENGTH = 2M
  RAM (rw) : ORIGIN = 0x40400000, LENGTH = 256K
}
STACK_SIZE = 16K;

INCLUDE sections.ld
