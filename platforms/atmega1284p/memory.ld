/* The linker tells RAM from flash by this offset. C reads its constants only from RAM. */
MEMORY {
  ROM (rx) : ORIGIN = 0, LENGTH = 128K
  RAM (rw) : ORIGIN = 0x800100, LENGTH = 16K
}
STACK_SIZE = 3K;

REGION_ALIAS("CONSTANTS", RAM);
INCLUDE layout.ld
