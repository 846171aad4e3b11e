/* Like memory.ld, for RV32 code in RAM. The ESP32-C3 can load only whole words from there. */
MEMORY {
  ROM (rx) : ORIGIN = hal_code_start, LENGTH = hal_code_bytes
  RAM (rw) : ORIGIN = hal_ram_start, LENGTH = hal_ram_bytes
}

REGION_ALIAS("CONSTANTS", RAM);
INCLUDE layout.ld
