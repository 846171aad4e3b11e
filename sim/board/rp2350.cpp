// The RP2350's first Cortex-M33 and its RAM. The boot ROM is blank, and there is no flash.
#include <unicorn/unicorn.h>

#include "chip.h"

namespace {

constexpr uint32_t kRam = 0x20000000, kRamBytes = 520 << 10, kRomBytes = 32 << 10;
constexpr uint32_t kChipIdRegister = 0x40000000, kChipId = 0x20004927;

Traits Rp2350Traits() {
  Traits traits = {};
  traits.arm = {UC_CPU_ARM_CORTEX_M33, 0x411FD210, true, 0x4C013477, 0x00040927};
  return traits;
}

class Rp2350 : public Chip {
 public:
  Rp2350(SerialPort& port, const Faults& faults)
      : Chip(Rp2350Traits(), Uart(port, 0, 0)), faults_(faults) {
    memories = {{kRam, kRamBytes, ram_.data(), true}, {0, kRomBytes, rom_.data(), false}};
  }

  void Reset() override {}
  double CoreHertz() const override { return 11e6; }

  std::optional<uint32_t> ReadDevice(uint32_t address) override {
    if (address != kChipIdRegister) return std::nullopt;
    return faults_.idcode.value_or(kChipId);
  }

  bool WriteDevice(uint32_t, uint32_t, uint32_t) override { return false; }

 private:
  const Faults& faults_;
  std::vector<uint8_t> ram_ = std::vector<uint8_t>(kRamBytes, kPowerUpByte);
  std::vector<uint8_t> rom_ = std::vector<uint8_t>(kRomBytes);
};

}  // namespace

std::unique_ptr<Chip> MakeRp2350(SerialPort& port, const Faults& faults) {
  return std::make_unique<Rp2350>(port, faults);
}
