/* All that the firmware knows about its target. */
#ifndef HAL_H
#define HAL_H

#include <stdint.h>

/* For all code that runs from one timed call to the next. layout.ld puts it right before the
 * implementation, so that the two never compete for a cache that can hold both. */
#define HAL_TIMING __attribute__((section(".timing")))

/* ---- Supplied by each platform ---- */

/* Starts the clock, the counter and the link to the host. Returns the clock in Hz, or 0. */
uint32_t hal_init(void);
/* The next byte from the host. A link that can lose bytes gives -1 after a long silence. */
int hal_read_byte(void);
/* May hold the byte back until hal_flush. */
void hal_write_byte(uint8_t byte);
void hal_flush(void);
/* Empties the instruction cache. Only a platform with a [cache] needs it: the build sets
 * HAL_HAS_CACHE for those. */
void hal_empty_cache(void);
#ifndef HAL_HAS_CACHE
#define HAL_HAS_CACHE 0
#endif
/* Turns off the trap on a misaligned access that hal_init turned on. Only a platform that defines
 * HAL_CAN_ALLOW_MISALIGNED needs it. */
void hal_allow_misaligned(void);

/* ---- Supplied by hal/<architecture>/ ---- */

/* The free-running counter. Takes the same time on every call and leaves painted stack alone.
 * Where there is a cache, it belongs in the section of HAL_TIMING. */
uint64_t hal_time(void);

/* Fills the stack below the caller's frame with a pattern. */
void hal_paint_stack(void);
/* The bytes below the caller's frame, down to the lowest word that has lost the pattern. */
uint32_t hal_stack_used(void);

/* The RAM that stack and variables leave over, 64-byte aligned. */
extern uint8_t hal_arena_start[], hal_arena_end[];

/* ---- Supplied by the firmware; neither returns ---- */

void firmware_main(uint32_t clock_hz);

/* The top half of a cause says what its low half is. Zero stands for RISC-V's mcause. */
#define HAL_TRAP_ARMV7 0x10000u   /* the vector's number << 8 | the fault status */
#define HAL_TRAP_AARCH64 0x20000u /* the exception class << 8 | the fault status */
#define HAL_TRAP_SIGNAL 0x30000u  /* the signal's number */
void firmware_trap(uint32_t cause, uint32_t pc, uint32_t value, uint32_t return_address);

#endif
