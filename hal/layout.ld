/* Needs the regions ROM and RAM, CONSTANTS as an alias of either, and STACK_SIZE. */

ENTRY(hal_reset)

SECTIONS {
  /* On its own, so that no alignment moves it from the first address. */
  .reset : { KEEP(*(.reset)) } > ROM

  .firmware : {
    *(EXCLUDE_FILE(*implementation.o) .text EXCLUDE_FILE(*implementation.o) .text.*)
  } > ROM

  /* See HAL_TIMING in hal.h. A core fetches ahead, and the gap keeps that from bringing the
   * implementation's first line into a cache that was emptied. */
  .timing : { *(.timing) . += 64; } > ROM

  /* Aligned, so that its timing does not depend on the length of the firmware. */
  .implementation : ALIGN(64) {
    *(.progmem .progmem.*)
    . = ALIGN(2);
    *(.text .text.*)
  } > ROM

  /* First in RAM, so that an overflow faults instead of changing variables. */
  .stack (NOLOAD) : ALIGN(16) {
    hal_stack_bottom = .;
    . += STACK_SIZE;
    hal_stack_top = .;
  } > RAM

  .constants : ALIGN(4) {
    hal_constants_start = .;
    *(.rodata .rodata.* .srodata .srodata.*)
    . = ALIGN(4);
    hal_constants_end = .;
  } > CONSTANTS AT > ROM
  hal_constants_load = LOADADDR(.constants);

  /* Not named .data, which avr-gcc moves to the start of RAM. */
  .variables : ALIGN(4) {
    hal_data_start = .;
    *(.data .data.* .sdata .sdata.*)
    . = ALIGN(4);
    hal_data_end = .;
  } > RAM AT > ROM
  hal_data_load = LOADADDR(.variables);

  .bss (NOLOAD) : ALIGN(4) {
    hal_bss_start = .;
    *(.bss .bss.* .sbss .sbss.* COMMON)
    . = ALIGN(4);
    hal_bss_end = .;
  } > RAM

  hal_arena_start = ALIGN(hal_bss_end, 64);
  hal_arena_end = ORIGIN(RAM) + LENGTH(RAM);

  /DISCARD/ : { *(.eh_frame .eh_frame_hdr .note .note.* .ARM.exidx* .ARM.extab*) }
}
