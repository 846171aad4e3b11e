/* The build defines these symbols from the board's description. */
MEMORY {
  ROM (rx) : ORIGIN = hal_code_start, LENGTH = hal_code_bytes
  RAM (rw) : ORIGIN = hal_ram_start, LENGTH = hal_ram_bytes
}

INCLUDE sections.ld
