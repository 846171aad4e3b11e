// All of a microcontroller but its CPU and debug logic: memories, clocks, pins and UART.
#ifndef BOARD_CHIP_H
#define BOARD_CHIP_H

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "cache.h"
#include "uart.h"

constexpr uint32_t Bit(int position) { return 1u << position; }
constexpr uint32_t Field(uint32_t word, int high, int low) {
  return word >> low & ((2u << (high - low)) - 1);
}

struct Memory {
  uint32_t base, size;
  uint8_t* bytes;
  bool writable;

  bool Holds(uint32_t address) const { return address - base < size; }
};

inline const Memory* Find(const std::vector<Memory>& memories, uint32_t address) {
  for (const Memory& memory : memories) {
    if (memory.Holds(address)) return &memory;
  }
  return nullptr;
}

struct ArmTraits {
  int unicorn_model;
  uint32_t cpuid;
  bool has_main_extension;  // and with it a cycle counter and the status of faults
  uint32_t port_id;
  uint32_t target_id;  // 0 before version 6 of the debug interface
};

struct Traits {
  std::vector<uint32_t> idcodes;  // from the TDO end; the first is the CPU's. None: only SWD
  uint32_t reset_pc;              // on Cortex-M, the address of the vector table
  std::optional<ArmTraits> arm;
  // The rest is for RISC-V.
  uint32_t data_words, program_buffer_words;
  bool implicit_ebreak, abstract_memory_access, abstract_csr_access, system_bus_access,
      obeys_ndmreset;
  uint32_t misa, mtvec_alignment, mcause_status;
  bool has_cycle_csr;
  bool has_performance_counter;             // Espressif's, in place of mcycle
  std::map<uint32_t, uint32_t> extra_csrs;  // with their reset values
};

class Chip {
 public:
  virtual ~Chip() = default;

  virtual void Reset() = 0;
  // 0 while the selected clock does not run.
  virtual double CoreHertz() const = 0;
  // Does the work of any boot code at pc. False while the CPU has to wait for it.
  virtual bool Boot(uint32_t& /*pc*/) { return true; }
  virtual uint32_t CyclesPerMiss() const { return 0; }
  // The aligned word of registers at this address; nothing if there is none.
  virtual std::optional<uint32_t> ReadDevice(uint32_t address) = 0;
  // Every store that is not to RAM. False is a bus error.
  virtual bool WriteDevice(uint32_t address, uint32_t size, uint32_t value) = 0;

  void Pass(double seconds) {
    now_ += seconds;
    uart.AdvanceTo(now_, UartSetup());
  }

  const Traits traits;
  Uart uart;
  std::vector<Memory> memories;
  std::optional<Cache> cache;  // for instructions from flash
  bool wants_reset = false;
  uint64_t flash_writes = 0, protected_writes = 0;

 protected:
  Chip(Traits traits, Uart uart) : traits(std::move(traits)), uart(std::move(uart)) {}
  // By default the UART is not connected.
  virtual Uart::Setup UartSetup() const { return {}; }

  // Registers that hold what was written, by address.
  std::optional<uint32_t> ReadPlain(uint32_t address) const {
    const auto found = registers_.find(address);
    return found == registers_.end() ? std::nullopt : std::optional(found->second);
  }
  bool WritePlain(uint32_t address, uint32_t value) {
    if (!registers_.count(address)) return false;
    registers_[address] = value;
    return true;
  }
  bool AllSet(uint32_t address, uint32_t bits) const {
    return (registers_.at(address) & bits) == bits;
  }

  // RAM powers up with rubbish, so firmware cannot rely on zeros.
  static constexpr uint8_t kPowerUpByte = 0xB7;
  std::map<uint32_t, uint32_t> registers_;
  double now_ = 0;
};

std::unique_ptr<Chip> MakeGd32vf103(SerialPort& port, const Faults& faults);
std::unique_ptr<Chip> MakeFe310G002(SerialPort& port, const Faults& faults);
std::unique_ptr<Chip> MakeEsp32C6(SerialPort& port, const Faults& faults);
std::unique_ptr<Chip> MakeStm32L4R5(SerialPort& port, const Faults& faults);
std::unique_ptr<Chip> MakeStm32G071(SerialPort& port, const Faults& faults);
std::unique_ptr<Chip> MakeRp2350(SerialPort& port, const Faults& faults);

#endif
