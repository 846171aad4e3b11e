// The STM32L4R5 and the STM32G071 on their reset clocks. They share one flash controller.
#include <unicorn/unicorn.h>

#include <cstring>

#include "chip.h"

namespace {

constexpr uint32_t kFlash = 0x08000000, kRam = 0x20000000, kCodeBusRam = 0x10000000;
constexpr uint32_t kOtp = 0x1FFF7000, kOtpBytes = 1024, kFlashSize = 0x1FFF75E0;
constexpr uint32_t kAcr = 0x40022000, kKey = 0x40022008, kOptionKey = 0x4002200C,
                   kStatus = 0x40022010, kControl = 0x40022014, kOptions = 0x40022020;
constexpr uint32_t kWriteProtection[] = {0x4002202C, 0x40022030, 0x4002204C, 0x40022050};
constexpr uint32_t kFirstKey = 0x45670123, kSecondKey = 0xCDEF89AB;
constexpr uint32_t kProgram = Bit(0), kErasePage = Bit(1), kSecondBank = Bit(11), kStart = Bit(16),
                   kOptionsLocked = Bit(30), kLocked = Bit(31);
constexpr uint32_t kNotErased = Bit(3), kWrongSequence = Bit(7);
// No protection against reading, and on the L4R5 two banks.
constexpr uint32_t kFactoryOptions = Bit(22) | 0xAA, kNothingProtected = 0x000000FF;

struct Model {
  ArmTraits arm;
  std::vector<uint32_t> idcodes;
  uint32_t id_register, id, flash_bytes, page_bytes, ram_bytes, code_bus_ram_bytes;
  double hertz;
};

class Stm32 : public Chip {
 public:
  Stm32(const Model& model, SerialPort& port, const Faults& faults)
      : Chip(TraitsOf(model), Uart(port, 0, 0)), model_(model), faults_(faults) {
    memories = {{kRam, model.ram_bytes, ram_.data(), true},
                {kFlash, model.flash_bytes, flash_.data(), false}};
    if (model.code_bus_ram_bytes) {
      memories.push_back({kCodeBusRam, model.code_bus_ram_bytes, code_bus_ram_.data(), true});
    }
  }

  void Reset() override {
    registers_ = {{kAcr, 0x600}, {kStatus, 0}, {kControl, kLocked | kOptionsLocked}};
    registers_[model_.id_register + 4] = registers_[model_.id_register + 8] = 0;
    last_key_ = 0;
  }

  double CoreHertz() const override { return model_.hertz; }

  std::optional<uint32_t> ReadDevice(uint32_t address) override {
    if (address == model_.id_register) return faults_.idcode.value_or(model_.id);
    if (address == kFlashSize) return 0xFFFF0000 | model_.flash_bytes / 1024;
    if (address == kOptions) return kFactoryOptions;
    if (address - kOtp < kOtpBytes) return 0xFFFFFFFF;
    for (const uint32_t protection : kWriteProtection) {
      if (address == protection) return kNothingProtected;
    }
    return ReadPlain(address);
  }

  bool WriteDevice(uint32_t address, uint32_t size, uint32_t value) override {
    if (size != 4) return false;
    if (address - kFlash < model_.flash_bytes) {
      Program(address - kFlash, value);
    } else if (address - kOtp < kOtpBytes || address == kOptionKey || address == kOptions) {
      protected_writes++;
    } else if (address == kKey) {
      if (last_key_ == kFirstKey && value == kSecondKey) registers_[kControl] &= ~kLocked;
      last_key_ = value;
    } else if (address == kStatus) {
      registers_[kStatus] &= ~value;
    } else if (address == kControl) {
      Control(value);
    } else {
      return WritePlain(address, value);
    }
    return true;
  }

 private:
  static Traits TraitsOf(const Model& model) {
    Traits traits = {};
    traits.arm = model.arm;
    traits.idcodes = model.idcodes;
    traits.reset_pc = kFlash;
    return traits;
  }

  void Control(uint32_t value) {
    if (AllSet(kControl, kLocked)) return;
    registers_[kControl] = (value | kOptionsLocked) & ~kStart;
    if (value & kStart && value & kErasePage) {
      const uint32_t bank = value & kSecondBank ? model_.flash_bytes / 2 : 0;
      const uint32_t page = (bank + Field(value, 10, 3) * model_.page_bytes) % model_.flash_bytes;
      std::memset(&flash_[page], 0xFF, model_.page_bytes);
      flash_writes++;
    }
  }

  void Program(uint32_t offset, uint32_t value) {
    uint32_t old;
    std::memcpy(&old, &flash_[offset], 4);
    if (!AllSet(kControl, kProgram)) {
      registers_[kStatus] |= kWrongSequence;
    } else if (old != 0xFFFFFFFF) {
      registers_[kStatus] |= kNotErased;
    } else {
      std::memcpy(&flash_[offset], &value, 4);
      flash_writes++;
    }
  }

  const Model model_;
  const Faults& faults_;
  std::vector<uint8_t> flash_ = std::vector<uint8_t>(model_.flash_bytes, 0xFF);
  std::vector<uint8_t> ram_ = std::vector<uint8_t>(model_.ram_bytes, kPowerUpByte);
  std::vector<uint8_t> code_bus_ram_ =
      std::vector<uint8_t>(model_.code_bus_ram_bytes, kPowerUpByte);
  uint32_t last_key_ = 0;
};

}  // namespace

std::unique_ptr<Chip> MakeStm32L4R5(SerialPort& port, const Faults& faults) {
  Model model = {};
  model.arm = {UC_CPU_ARM_CORTEX_M4, 0x410FC241, true, 0x2BA01477, 0};
  model.idcodes = {0x4BA00477, 0x06470041};
  model.id_register = 0xE0042000;
  model.id = 0x10006470;
  model.flash_bytes = 2048 << 10;
  model.page_bytes = 4096;
  model.ram_bytes = 192 << 10;
  model.code_bus_ram_bytes = 64 << 10;
  model.hertz = 4e6;
  return std::make_unique<Stm32>(model, port, faults);
}

// The real one has no JTAG. The model's gives the id of its SWD port.
std::unique_ptr<Chip> MakeStm32G071(SerialPort& port, const Faults& faults) {
  Model model = {};
  model.arm = {UC_CPU_ARM_CORTEX_M0, 0x410CC601, false, 0x0BC11477, 0};
  model.idcodes = {0x0BC11477};
  model.id_register = 0x40015800;
  model.id = 0x20006460;
  model.flash_bytes = 128 << 10;
  model.page_bytes = 2048;
  model.ram_bytes = 32 << 10;
  model.hertz = 16e6;
  return std::make_unique<Stm32>(model, port, faults);
}
