// Runs an image on a Cortex-M under Unicorn, with modelled cycles as its counter.
// Usage: cortex_m cortex-m0plus|cortex-m4 IMAGE.bin
#include <cstring>
#include <vector>

#include "console.h"
#include "cycle_meter.h"

namespace {

// As in platforms/qemu-cortex-m4/memory.ld and platforms/cortex-m4-model/hal.c.
constexpr uint32_t kRomBytes = 1 << 20, kRam = 0x20000000, kRamBytes = 256 << 10;
constexpr uint32_t kDevice = 0x40000000;
enum Register { kData = 0, kFlush = 4, kCyclesLow = 8, kCyclesHigh = 12, kTrapHandler = 16 };
// As in hal/cortex_m/fault.c.
constexpr uint32_t kTrapArmv7 = 0x10000, kIllegal = 0x100, kFetch = 0x300, kAccess = 0x400;
constexpr uint32_t kMisaligned = kAccess | 1, kDataAbort = 4;

CycleMeter* meter;
uint32_t trap_handler, cause, faulting_address;

uint64_t ReadDevice(uc_engine*, uint64_t offset, unsigned, void*) {
  if (offset == kData) return ReadFromHost();
  return static_cast<uint32_t>(meter->cycles() >> (offset == kCyclesHigh ? 32 : 0));
}

void WriteDevice(uc_engine*, uint64_t offset, unsigned, uint64_t value, void*) {
  if (offset == kData) WriteToHost(static_cast<uint8_t>(value));
  if (offset == kFlush) FlushToHost();
  if (offset == kTrapHandler) trap_handler = static_cast<uint32_t>(value);
}

void OnException(uc_engine* engine, uint32_t number, void*) {
  cause = number == kDataAbort ? kMisaligned : kIllegal;
  uc_emu_stop(engine);
}

bool OnBadAccess(uc_engine*, uc_mem_type type, uint64_t address, int, int64_t, void*) {
  cause = type == UC_MEM_FETCH_UNMAPPED || type == UC_MEM_FETCH_PROT ? kFetch : kAccess;
  faulting_address = static_cast<uint32_t>(address);
  return false;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return EXIT_FAILURE;
  const bool is_m4 = std::strcmp(argv[1], "cortex-m4") == 0;
  std::vector<uint32_t> rom(kRomBytes / 4);
  LoadImage(argv[2], reinterpret_cast<uint8_t*>(rom.data()), kRomBytes);

  uc_engine* engine;
  uc_hook hook;
  if (uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &engine)) return EXIT_FAILURE;
  uc_ctl_set_cpu_model(engine, is_m4 ? UC_CPU_ARM_CORTEX_M4 : UC_CPU_ARM_CORTEX_M0);
  uc_ctl_set_tcg_buffer_size(engine, 64 << 20);
  uc_mem_map_ptr(engine, 0, kRomBytes, UC_PROT_READ | UC_PROT_EXEC, rom.data());
  uc_mem_map(engine, kRam, kRamBytes, UC_PROT_READ | UC_PROT_WRITE);
  uc_mmio_map(engine, kDevice, 4096, ReadDevice, nullptr, WriteDevice, nullptr);
  uc_hook_add(engine, &hook, UC_HOOK_INTR, reinterpret_cast<void*>(OnException), nullptr, 1, 0);
  uc_hook_add(engine, &hook, UC_HOOK_MEM_INVALID, reinterpret_cast<void*>(OnBadAccess), nullptr, 1,
              0);
  meter = new CycleMeter(engine, is_m4);

  const uint32_t stack_top = rom[0], never = 0xFFFFFFFE;
  uc_reg_write(engine, UC_ARM_REG_SP, &stack_top);
  uc_emu_start(engine, rom[1], never, 0, 0);

  // Only a fault ends that. Unicorn knows its place no better than by the block.
  uint32_t link = 0;
  uc_reg_read(engine, UC_ARM_REG_LR, &link);
  const uint32_t arguments[] = {kTrapArmv7 | (cause ? cause : kIllegal), meter->block_start(),
                                faulting_address, link & ~1u};
  for (int i = 0; i < 4; i++) uc_reg_write(engine, UC_ARM_REG_R0 + i, &arguments[i]);
  uc_reg_write(engine, UC_ARM_REG_SP, &stack_top);
  uc_emu_start(engine, trap_handler, never, 0, 0);
  return EXIT_FAILURE;
}
