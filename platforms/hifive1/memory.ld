/* The flash below ROM holds the bootloader. */
MEMORY {
  ROM (rx) : ORIGIN = 0x20400000, LENGTH = 12M
  RAM (rw) : ORIGIN = 0x80000000, LENGTH = 16K
}
STACK_SIZE = 4K;

/* There is no data cache, so every load from flash would be an SPI transfer. */
REGION_ALIAS("CONSTANTS", RAM);
INCLUDE layout.ld
