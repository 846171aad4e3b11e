#include "services.h"

#include <stdbool.h>
#include <string.h>

#include "hal.h"

#define CALLER ((uint32_t)(uintptr_t)__builtin_return_address(0))

/* Precedes each allocation. Blocks lie end to end, the newest lowest. */
struct block {
  uint32_t bytes; /* with this header */
  bool in_use;
} __attribute__((aligned(16)));

static uint32_t buffer_bytes, heap_bytes;

void heap_keep_clear(uint32_t arena_bytes) {
  if (arena_bytes > buffer_bytes) buffer_bytes = arena_bytes;
}

HAL_TIMING void heap_release_all(void) { heap_bytes = 0; }

static uint32_t arena_bytes(void) {
  return (uint32_t)(hal_arena_end - hal_arena_start) / sizeof(struct block) * sizeof(struct block);
}

static struct block* newest(void) {
  return (struct block*)(hal_arena_start + (arena_bytes() - heap_bytes));
}

/* Traps rather than returning NULL, which few implementations check for. */
static void* allocate(uint64_t length) {
  const uint64_t bytes = (length / sizeof(struct block) + 2) * sizeof(struct block);
  if (length > arena_bytes() || bytes + heap_bytes + buffer_bytes > arena_bytes()) {
    firmware_trap(TRAP_HEAP_FULL, 0, (uint32_t)length, 0);
  }
  heap_bytes += (uint32_t)bytes;
  newest()->bytes = (uint32_t)bytes;
  newest()->in_use = true;
  return newest() + 1;
}

void* service_malloc(size_t length) { return allocate(length); }

void* service_calloc(size_t count, size_t length) {
  /* Long multiplication, because without a multiplier * needs libgcc, which a toolchain may lack.
   */
  uint64_t bytes = 0;
  for (uint64_t term = length; count > 0; count >>= 1, term <<= 1) bytes += count & 1 ? term : 0;
  return memset(allocate(bytes), 0, (size_t)bytes);
}

void service_free(void* memory) {
  if (memory) ((struct block*)memory - 1)->in_use = false;
  while (heap_bytes && !newest()->in_use) heap_bytes -= newest()->bytes;
}

void* service_realloc(void* memory, size_t length) {
  void* moved = allocate(length);
  if (memory) {
    const size_t held = ((struct block*)memory - 1)->bytes - sizeof(struct block);
    memcpy(moved, memory, held < length ? held : length);
    service_free(memory);
  }
  return moved;
}

/* Output is dropped: the serial line carries the protocol. */
#define SILENT(name) \
  int service_##name(void) { return 0; }
SILENT(printf)
SILENT(fprintf)
SILENT(puts)
SILENT(fputs)
SILENT(putchar)
SILENT(fputc)
SILENT(fwrite)
SILENT(fflush)
SILENT(perror)

void service_assertion_failed(uint32_t line) { firmware_trap(TRAP_ASSERTION, CALLER, line, 0); }
void service_exit(int status) { firmware_trap(TRAP_EXIT, CALLER, (uint32_t)status, 0); }
void service_abort(void) { firmware_trap(TRAP_EXIT, CALLER, 134, 0); }
