#include "hal.h"

#include "semihosting.h"

/* As in memory.ld. Each is one block of a level 2 translation table. */
#define ROM_START 0x40200000ul
#define RAM_START 0x40400000ul
#define BLOCK_INDEX(address) ((address) >> 21 & 511)
#define GIGABYTE_INDEX(address) ((address) >> 30)

enum { BLOCK = 0x1, TABLE = 0x3, READ_ONLY = 0x80, ACCESSED = 0x400, MAIR_NORMAL_MEMORY = 0xff };
enum { TCR_39_BIT_ADDRESSES = 64 - 39, TCR_NO_UPPER_HALF = 1 << 23 };
enum { SCTLR_MMU = 1, SCTLR_CHECK_ALIGNMENT = 2 };
enum { PMCR_ENABLE = 1, PMCR_64_BITS = 0x40 };
#define NO_EXECUTE (1ul << 53)
#define CYCLE_COUNTER 0x80000000ul

#define WRITE_REGISTER(name, value) \
  __asm__ volatile("msr " #name ", %0" ::"r"((uint64_t)(value)) : "memory")

uintptr_t semihost(uintptr_t operation, uintptr_t parameter) {
  register uintptr_t x0 __asm__("x0") = operation;
  register uintptr_t x1 __asm__("x1") = parameter;
  __asm__ volatile("hlt 0xf000" : "+r"(x0) : "r"(x1) : "memory");
  return x0;
}

static void set_control(uint64_t bits) {
  uint64_t control;
  __asm__ volatile("dsb sy\nisb\nmrs %0, sctlr_el1" : "=r"(control));
  WRITE_REGISTER(sctlr_el1, (control & ~(uint64_t)SCTLR_CHECK_ALIGNMENT) | bits);
  __asm__ volatile("isb");
}

/* Nothing else is mapped, and the stack lies just above ROM: NULL and an overflow both trap. */
static void protect_memory(void) {
  static uint64_t gigabytes[512] __attribute__((aligned(4096)));
  static uint64_t blocks[512] __attribute__((aligned(4096)));
  gigabytes[GIGABYTE_INDEX(ROM_START)] = (uintptr_t)blocks | TABLE;
  blocks[BLOCK_INDEX(ROM_START)] = ROM_START | BLOCK | ACCESSED | READ_ONLY;
  blocks[BLOCK_INDEX(RAM_START)] = RAM_START | BLOCK | ACCESSED | NO_EXECUTE;
  WRITE_REGISTER(mair_el1, MAIR_NORMAL_MEMORY);
  WRITE_REGISTER(tcr_el1, TCR_39_BIT_ADDRESSES | TCR_NO_UPPER_HALF);
  WRITE_REGISTER(ttbr0_el1, gigabytes);
  set_control(SCTLR_MMU | SCTLR_CHECK_ALIGNMENT);
}

uint32_t hal_init(void) {
  protect_memory();
  WRITE_REGISTER(pmcr_el0, PMCR_ENABLE | PMCR_64_BITS);
  WRITE_REGISTER(pmcntenset_el0, CYCLE_COUNTER);
  semihosting_open();
  return 0;
}

void hal_allow_misaligned(void) { set_control(SCTLR_MMU); }
