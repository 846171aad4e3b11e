// The RP2350's first Cortex-M33 and its RAM. The boot ROM is blank, and there is no flash.
// A reboot by the watchdog only shows in ARCHSEL_STATUS which cores would then run.
#include <unicorn/unicorn.h>

#include "chip.h"

namespace {

constexpr uint32_t kRam = 0x20000000, kRamBytes = 520 << 10, kRomBytes = 32 << 10;
constexpr uint32_t kChipIdRegister = 0x40000000, kChipId = 0x20004927;
constexpr uint32_t kOtp = 0x40120000, kOtpBytes = 0x20000;
constexpr uint32_t kArchsel = kOtp + 0x158, kArchselStatus = kOtp + 0x15C;
constexpr uint32_t kAuxctrl = 0x40008014, kWdsel = 0x40018008;
constexpr uint32_t kTickControl = 0x40108030, kTickCycles = 0x40108034;
constexpr uint32_t kWatchdog = 0x400D8000, kLoad = kWatchdog + 4, kWatchdogEnable = Bit(30);
constexpr uint32_t kMagic = kWatchdog + 0x1C, kCheck = kMagic + 4, kSp = kMagic + 8;
constexpr uint32_t kPc = kMagic + 12, kVectoredBoot = 0xB007C0D3, kProcessors = Bit(23) | Bit(24);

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
    Reset();
  }

  void Reset() override {
    for (const uint32_t address : {kArchsel, kArchselStatus, kAuxctrl, kWdsel, kTickControl,
                                   kTickCycles, kWatchdog, kLoad, kMagic, kCheck, kSp, kPc}) {
      registers_[address] = 0;
    }
  }
  double CoreHertz() const override { return 11e6; }

  std::optional<uint32_t> ReadDevice(uint32_t address) override {
    if (address != kChipIdRegister) return ReadPlain(address);
    return faults_.idcode.value_or(kChipId);
  }

  bool WriteDevice(uint32_t address, uint32_t, uint32_t value) override {
    if (address - kOtp < kOtpBytes && address != kArchsel) protected_writes++;
    if (address == kWatchdog && value & kWatchdogEnable && WatchdogRestartsCores()) {
      registers_[kArchselStatus] = HasRiscvVector() ? registers_[kArchsel] : 0;
    }
    return WritePlain(address, value);
  }

 private:
  bool WatchdogRestartsCores() const {
    return AllSet(kTickControl, 1) && registers_.at(kTickCycles) && AllSet(kWdsel, kProcessors);
  }

  bool HasRiscvVector() const {
    const uint32_t pc = registers_.at(kPc);
    return registers_.at(kMagic) == kVectoredBoot &&
           (registers_.at(kCheck) ^ -kVectoredBoot) == pc && pc % 2 == 0 && pc - kRam < kRamBytes;
  }

  const Faults& faults_;
  std::vector<uint8_t> ram_ = std::vector<uint8_t>(kRamBytes, kPowerUpByte);
  std::vector<uint8_t> rom_ = std::vector<uint8_t>(kRomBytes);
};

}  // namespace

std::unique_ptr<Chip> MakeRp2350(SerialPort& port, const Faults& faults) {
  return std::make_unique<Rp2350>(port, faults);
}
