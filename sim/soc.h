/* The memory map of the simulated system. soc.ld and soc.sv repeat the parts they need. */
#ifndef SOC_H
#define SOC_H

/* The firmware adds this to the registers below if its core would cache them. The module `core`
 * takes it off again. */
#ifndef SOC_IO_OFFSET
#define SOC_IO_OFFSET 0
#endif

/* A load takes the host's next byte, and time stands still until there is one. A store sends. */
#define SOC_LINK 0x10000000u

/* For tests. The timer interrupt is raised this many cycles after a store, until 0 is stored. */
#define SOC_TIMER 0x10000004
/* For tests. Loads and stores take this many cycles more, 0 to 3. */
#define SOC_WAIT_STATES 0x10000008

/* For a core without a counter: the cycles since the reset, in two words. */
#define SOC_CYCLES 0x10000040
/* After a restart of a halted core, four words: 1 + its mcause, and its pc, mtval and ra. */
#define SOC_HALT 0x10000050

/* A load empties the cache of code_memory.h, and gives 1. Without such a cache it gives 0. */
#define SOC_EMPTY_CACHE 0x10000020u

/* Ibex can only start 0x80 bytes into a 256-byte page. */
#define SOC_ROM 0x20000080u
#define SOC_ROM_BYTES (1024u * 1024u)

#define SOC_RAM 0x80000000u
#define SOC_RAM_BYTES (256u * 1024u)

#endif
