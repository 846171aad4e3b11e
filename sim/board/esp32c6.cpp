// The ESP32-C6's main core, its RAM and its four watchdogs. There is no flash: the board's own
// program is a stand-in that stays in the ROM and feeds the watchdogs.
#include "chip.h"

namespace {

constexpr uint32_t kRom = 0x40000000, kRam = 0x40800000, kRamBytes = 512 << 10;
constexpr uint32_t kSystemReset = 0x600B1034, kCoreReset = 0x600B1038;
// What OpenOCD reads or clears: the cause of reset, the revision, and flags of interrupts.
constexpr uint32_t kPlainRegisters[] = {0x600B0410, 0x600B0850, 0x6000807C, 0x6000907C,
                                        0x600B1C30, 0x600C2000, 0x600C2004};
constexpr uint32_t kEfuse = 0x600B0800, kEfuseBytes = 0x400;

struct Watchdog {
  uint32_t config, protection;
  // It runs if any of these bits differs from its value in `stopped`.
  uint32_t bits, stopped, after_reset;
};
constexpr Watchdog kWatchdogs[] = {
    {0x60008048, 0x60008064, Bit(31) | Bit(14), 0, Bit(14)},
    {0x60009048, 0x60009064, Bit(31) | Bit(14), 0, Bit(14)},
    {0x600B1C00, 0x600B1C18, Bit(31) | Bit(12), 0, Bit(12)},
    {0x600B1C1C, 0x600B1C20, Bit(30), Bit(30), 0},
};
constexpr uint32_t kWatchdogKey = 0x50D83AA1;
// Not the chip's figure: short enough that no self-test gets through.
constexpr double kWatchdogSeconds = 0.01;

Traits Esp32C6Traits() {
  Traits traits = {};
  traits.idcodes = {0x0000DC25};
  traits.data_words = traits.program_buffer_words = 2;
  traits.implicit_ebreak = traits.obeys_ndmreset = true;
  traits.system_bus_access = traits.abstract_csr_access = traits.has_performance_counter = true;
  traits.reset_pc = kRom;
  traits.misa = 0x40903105;
  traits.mtvec_alignment = 256;
  traits.extra_csrs = {{0x7E0, 0}, {0x7E1, 3}, {0x7E2, 0}};
  return traits;
}

class Esp32C6 : public Chip {
 public:
  explicit Esp32C6(SerialPort& port) : Chip(Esp32C6Traits(), Uart(port, 0, 0)) {
    memories = {{kRam, kRamBytes, ram_.data(), true}};
  }

  void Reset() override {
    for (const uint32_t address : kPlainRegisters) registers_[address] = 0;
    for (const Watchdog& watchdog : kWatchdogs) {
      registers_[watchdog.config] = watchdog.after_reset;
      registers_[watchdog.protection] = 0;
    }
    fed_at_ = now_;
  }

  double CoreHertz() const override { return 40e6; }

  bool Boot(uint32_t& pc) override {
    if (pc == kRom) fed_at_ = now_;
    for (const Watchdog& watchdog : kWatchdogs) {
      const bool runs = (registers_[watchdog.config] & watchdog.bits) != watchdog.stopped;
      wants_reset |= runs && now_ - fed_at_ > kWatchdogSeconds;
    }
    return pc != kRom && !wants_reset;
  }

  std::optional<uint32_t> ReadDevice(uint32_t address) override { return ReadPlain(address); }

  bool WriteDevice(uint32_t address, uint32_t size, uint32_t value) override {
    if (address - kEfuse < kEfuseBytes) protected_writes++;
    if (address == kSystemReset || address == kCoreReset) {
      wants_reset |= value & Bit(address == kSystemReset ? 31 : 28);
      return true;
    }
    for (const Watchdog& watchdog : kWatchdogs) {
      if (address == watchdog.config && registers_[watchdog.protection] != kWatchdogKey)
        return true;
    }
    return size == 4 && WritePlain(address, value);
  }

 private:
  std::vector<uint8_t> ram_ = std::vector<uint8_t>(kRamBytes, kPowerUpByte);
  double fed_at_ = 0;
};

}  // namespace

std::unique_ptr<Chip> MakeEsp32C6(SerialPort& port, const Faults&) {
  return std::make_unique<Esp32C6>(port);
}
