#include "hal.h"

#include "semihosting.h"

/* As in memory.ld. Each is one section of the translation table. */
#define ROM_START 0x40200000u
#define RAM_START 0x40300000u
#define SECTION_SHIFT 20

enum { SECTION = 0x2, NORMAL_MEMORY = 0xc, NO_EXECUTE = 0x10, ACCESS = 0x400, READ_ONLY = 0x8000 };
enum { SCTLR_MMU = 1, SCTLR_CHECK_ALIGNMENT = 2, DOMAIN_0_CHECKED = 1, PMCR_ENABLE = 1 };
#define CYCLE_COUNTER 0x80000000u

#define WRITE_CP15(name, value) __asm__ volatile("mcr p15, 0, %0, " name::"r"(value) : "memory")
#define SCTLR "c1, c0, 0"
#define TTBR0 "c2, c0, 0"
#define DACR "c3, c0, 0"
#define PMCR "c9, c12, 0"
#define PMCNTENSET "c9, c12, 1"

uintptr_t semihost(uintptr_t operation, uintptr_t parameter) {
  register uintptr_t r0 __asm__("r0") = operation;
  register uintptr_t r1 __asm__("r1") = parameter;
  __asm__ volatile("svc 0x123456" : "+r"(r0) : "r"(r1) : "memory", "lr");
  return r0;
}

static void set_control(uint32_t bits) {
  uint32_t control;
  __asm__ volatile("dsb\nisb\nmrc p15, 0, %0, " SCTLR : "=r"(control));
  WRITE_CP15(SCTLR, (control & ~(uint32_t)SCTLR_CHECK_ALIGNMENT) | bits);
  __asm__ volatile("isb");
}

/* Nothing else is mapped, and the stack lies just above ROM: NULL and an overflow both trap. */
static void protect_memory(void) {
  static uint32_t table[4096] __attribute__((aligned(16384)));
  table[ROM_START >> SECTION_SHIFT] = ROM_START | SECTION | NORMAL_MEMORY | ACCESS | READ_ONLY;
  table[RAM_START >> SECTION_SHIFT] = RAM_START | SECTION | NORMAL_MEMORY | ACCESS | NO_EXECUTE;
  WRITE_CP15(TTBR0, table);
  WRITE_CP15(DACR, DOMAIN_0_CHECKED);
  set_control(SCTLR_MMU | SCTLR_CHECK_ALIGNMENT);
}

uint32_t hal_init(void) {
  protect_memory();
  WRITE_CP15(PMCR, PMCR_ENABLE);
  WRITE_CP15(PMCNTENSET, CYCLE_COUNTER);
  semihosting_open();
  return 0;
}

void hal_allow_misaligned(void) { set_control(SCTLR_MMU); }
