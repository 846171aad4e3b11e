/* Larger than most chips of the kind, so that any implementation fits. */
MEMORY {
  ROM (rx) : ORIGIN = 0x00000000, LENGTH = 1M
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 256K
}
STACK_SIZE = 16K;

INCLUDE sections.ld
