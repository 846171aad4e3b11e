// The debugger's own way to memory. The faults that count bytes count those that pass to and
// from RAM here, as they do those of a serial port.
#ifndef BOARD_DEBUG_BUS_H
#define BOARD_DEBUG_BUS_H

#include "core.h"

class DebugBus {
 public:
  DebugBus(Core& core, const Chip& chip, Faults& faults)
      : core_(core), chip_(chip), faults_(faults) {}

  std::optional<uint32_t> Load(uint32_t address, uint32_t size) {
    const std::optional<uint32_t> value = core_.Load(address, size);
    return value ? std::optional(Carry(address, size, *value, false)) : std::nullopt;
  }

  bool Store(uint32_t address, uint32_t size, uint32_t value) {
    if (address < kCoreRegisters || address >= kCoreRegistersEnd) stores++;
    return core_.Store(address, size, Carry(address, size, value, true));
  }

  // Set by the fault "silent": the core gets no further until a reset.
  bool freezes_core = false;
  // To anything but the registers of a Cortex-M itself.
  uint64_t stores = 0;
  uint64_t ram_accesses_while_running = 0;

 private:
  static constexpr uint32_t kCoreRegisters = 0xE0000000, kCoreRegistersEnd = 0xE0040000;

  uint32_t Carry(uint32_t address, uint32_t size, uint32_t value, bool towards_board) {
    const Memory* memory = Find(chip_.memories, address);
    if (!memory || !memory->writable) return value;
    if (!core_.halted()) ram_accesses_while_running++;
    for (uint32_t byte = 0; byte < size; byte++) {
      if (faults_.Strikes(towards_board ? "garble-in" : "garble")) value ^= kGarbledBit << 8 * byte;
      if (faults_.Strikes("silent")) freezes_core = true;
      faults_.CountByte(towards_board);
    }
    return value;
  }

  Core& core_;
  const Chip& chip_;
  Faults& faults_;
};

#endif
