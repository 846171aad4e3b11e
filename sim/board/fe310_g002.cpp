// The FE310-G002 as the HiFive1 Rev B wires it: a 16 MHz crystal, SPI flash and a bootloader.
#include "chip.h"
#include "spi_flash.h"

namespace {

constexpr uint32_t kMaskRom = 0x1000, kFlash = 0x20000000, kUserProgram = 0x20010000;
constexpr uint32_t kMtimeLow = 0x0200BFF8, kMtimeHigh = 0x0200BFFC;
constexpr uint32_t kRingCfg = 0x10008000, kCrystalCfg = 0x10008004, kPllCfg = 0x10008008,
                   kPllOutDiv = 0x1000800C;
constexpr uint32_t kGpio = 0x10012000, kIofEn = 0x10012038, kIofSel = 0x1001203C,
                   kGpioEnd = 0x10012044;
constexpr uint32_t kTxData = 0x10013000, kRxData = 0x10013004, kTxCtrl = 0x10013008,
                   kRxCtrl = 0x1001300C, kUartIe = 0x10013010, kUartIp = 0x10013014,
                   kUartDiv = 0x10013018;
constexpr uint32_t kSckDiv = 0x10014000, kCsMode = 0x10014018, kSpiFmt = 0x10014040,
                   kSpiTx = 0x10014048, kSpiRx = 0x1001404C, kSpiFctrl = 0x10014060,
                   kSpiFfmt = 0x10014064, kSpiIp = 0x10014074;

constexpr uint32_t kEnable = Bit(30), kReady = Bit(31), kFullOrEmpty = Bit(31);
constexpr uint32_t kPllSelect = Bit(16), kPllFromCrystal = Bit(17), kPllBypass = Bit(18);
constexpr uint32_t kRxPin = 16, kTxPin = 17, kCsAuto = 0, kDiscardReceived = Bit(3);
constexpr size_t kFifoBytes = 8;

constexpr double kCrystalHertz = 16e6, kMtimeHertz = 32768, kMaxFlashHertz = 50e6;
// Before its divider. 30% above nominal: within tolerance, and unfit for any fixed baud divisor.
constexpr double kRingHertz = 5 * 13.8e6 * 1.3;
constexpr double kPllSeconds = 100e-6;
// Not the board's figures: only long enough that firmware and host have to wait.
constexpr double kCrystalSeconds = 1e-3, kBootloaderSeconds = 0.15;
// The real bootloader tries three commands for 10 s each.
constexpr double kEsp32TimeoutSeconds = 32;
// The formats of a read that the flash chip understands, and its clocks for a line of the cache.
const std::map<uint32_t, uint32_t> kLineClocks = {{0x00030007, 8 + 24 + 256},
                                                  {0x00BB1447, 8 + 12 + 4 + 128}};

constexpr char kChatter[] =
    "Bench Clock Reset Complete\r\n\r\nATE0--> Send Flag error: #255 #255 #255 #255 "
    "AT+BLEINIT=0-->OK\r\nAT+CWMODE=0-->OK\r\n\r\n";

Traits Fe310Traits() {
  Traits traits = {};
  traits.idcodes = {0x20000913};
  traits.data_words = 1;
  traits.program_buffer_words = 16;
  traits.obeys_ndmreset = true;
  traits.reset_pc = kMaskRom;
  traits.misa = 0x40101105;
  traits.mtvec_alignment = 4;
  return traits;
}

class Fe310G002 : public Chip {
 public:
  Fe310G002(SerialPort& port, const Faults& faults)
      : Chip(Fe310Traits(), Uart(port, kFifoBytes, kFifoBytes)), port_(port), faults_(faults) {
    memories = {{0x80000000, static_cast<uint32_t>(dtim_.size()), dtim_.data(), true},
                {kFlash, SpiFlash::kBytes, flash_.bytes.data(), false},
                {0x08000000, static_cast<uint32_t>(itim_.size()), itim_.data(), true}};
    cache.emplace(16 * 1024, 2, 32);
  }

  void Reset() override {
    registers_ = {{kRingCfg, kEnable | 16 << 16 | 4},
                  {kCrystalCfg, kEnable},
                  {kPllCfg, kPllBypass | kPllFromCrystal | 0xDF1},
                  {kPllOutDiv, Bit(8)},
                  {kTxCtrl, 0},
                  {kRxCtrl, 0},
                  {kUartIe, 0},
                  {kUartDiv, 0},
                  {kSckDiv, 3},
                  {kSpiFmt, 8 << 16 | kDiscardReceived},
                  {kSpiFfmt, 0x00030007},
                  {kSpiFctrl, 1}};
    for (uint32_t address = kGpio; address < kGpioEnd; address += 4) registers_[address] = 0;
    for (uint32_t address = kSckDiv; address < kSpiIp; address += 4) registers_.emplace(address, 0);
    cache->Reset();
    flash_.Deselect();
    spi_received_.clear();
    boot_ends_at_.reset();
    clock_glitched_ = false;
  }

  double CoreHertz() const override {
    if (clock_glitched_ || !kLineClocks.count(registers_.at(kSpiFfmt))) return 0;
    const uint32_t divider = registers_.at(kPllOutDiv);
    const double hertz = !AllSet(kPllCfg, kPllSelect) ? RingHertz()
                         : divider & Bit(8) ? PllHertz()
                                            : PllHertz() / (2 * (Field(divider, 5, 0) + 1));
    return hertz / (2 * (registers_.at(kSckDiv) + 1.0)) <= kMaxFlashHertz ? hertz : 0;
  }

  uint32_t CyclesPerMiss() const override {
    if (!faults_.slow_flash) return 0;
    return kLineClocks.at(registers_.at(kSpiFfmt)) * 2 * (registers_.at(kSckDiv) + 1);
  }

  bool Boot(uint32_t& pc) override {
    if (pc != kMaskRom) return true;
    if (!flash_.BootloaderIsIntact()) return false;
    if (!boot_ends_at_) {
      port_.SendFromBootloader(kChatter);
      boot_ends_at_ = now_ + (faults_.no_esp32 ? kEsp32TimeoutSeconds : kBootloaderSeconds);
    }
    if (now_ < *boot_ends_at_) return false;
    if (!faults_.no_crystal && !faults_.no_pll) {
      // Bootloaders differ. This one is awkward: 64 MHz from the PLL, and the ring stopped.
      registers_[kPllCfg] = kPllFromCrystal | kPllSelect | 0xDF1;
      registers_[kRingCfg] &= ~kEnable;
    }
    pc = kUserProgram;
    return true;
  }

  std::optional<uint32_t> ReadDevice(uint32_t address) override {
    switch (address) {
      case kMtimeLow:
      case kMtimeHigh:
        return static_cast<uint64_t>(now_ * kMtimeHertz) >> (address == kMtimeHigh ? 32 : 0);
      case kRingCfg:
        return registers_[address] | (RingHertz() ? kReady : 0);
      case kCrystalCfg:
        return registers_[address] | (CrystalHertz() ? kReady : 0);
      case kPllCfg:
        // The lock bit shows true too early, as it may while the PLL settles.
        return registers_[address] | (!AllSet(kPllCfg, kPllBypass) && PllHertz() ? kReady : 0);
      case kTxData:
        return uart.Polled(uart.TransmitterFull() ? kFullOrEmpty : 0);
      case kRxData:
        return uart.HasByte() ? uart.Read() : uart.Polled(kFullOrEmpty);
      case kUartIp: {
        const uint32_t queued = std::max(uart.Unsent() - 1, 0);
        return uart.Polled((queued < Field(registers_[kTxCtrl], 18, 16)) | uart.HasByte() << 1);
      }
      case kSpiRx:
        return PopSpi();
      case kSpiIp:
        return 1;  // transfers take no time, so the transmit queue is always drained
      default:
        return ReadPlain(address);
    }
  }

  bool WriteDevice(uint32_t address, uint32_t size, uint32_t value) override {
    if (size != 4) return false;
    switch (address) {
      case kCrystalCfg:
        if (!AllSet(kCrystalCfg, kEnable)) crystal_ready_at_ = now_ + kCrystalSeconds;
        return WritePlain(address, value & ~kReady);
      case kRingCfg:
        return WritePlain(address, value & ~kReady);
      case kPllCfg:
        ConfigurePll(value & ~kReady);
        return true;
      case kTxData:
        uart.Write(static_cast<uint8_t>(value));
        return true;
      case kSpiTx:
        PushSpi(static_cast<uint8_t>(value));
        return true;
      case kCsMode:
        if (value != registers_[kCsMode]) flash_.Deselect();
        return WritePlain(address, value);
      default:
        return WritePlain(address, value);
    }
  }

 private:
  Uart::Setup UartSetup() const override {
    const uint32_t uart_pins = registers_.at(kIofEn) & ~registers_.at(kIofSel);
    return {CoreHertz() / (Field(registers_.at(kUartDiv), 15, 0) + 1),
            AllSet(kTxCtrl, 1) && uart_pins & Bit(kTxPin),
            AllSet(kRxCtrl, 1) && uart_pins & Bit(kRxPin)};
  }

  double RingHertz() const {
    return AllSet(kRingCfg, kEnable) ? kRingHertz / (Field(registers_.at(kRingCfg), 5, 0) + 1) : 0;
  }

  double CrystalHertz() const {
    const bool ready = AllSet(kCrystalCfg, kEnable) && now_ >= crystal_ready_at_;
    return ready && !faults_.no_crystal ? kCrystalHertz : 0;
  }

  double PllHertz() const {
    const uint32_t config = registers_.at(kPllCfg);
    const double reference = config & kPllFromCrystal ? CrystalHertz() : RingHertz();
    if (config & kPllBypass) return reference;
    const double divided = reference / (Field(config, 2, 0) + 1);
    const double vco = divided * 2 * (Field(config, 9, 4) + 1);
    const uint32_t q = Field(config, 11, 10);
    const bool in_range = divided >= 6e6 && divided <= 12e6 && vco >= 384e6 && vco <= 768e6 && q;
    return in_range && !faults_.no_pll ? vco / (1 << q) : 0;
  }

  void ConfigurePll(uint32_t config) {
    if ((config ^ registers_[kPllCfg]) & ~kPllSelect) pll_settled_at_ = now_ + kPllSeconds;
    registers_[kPllCfg] = config;
    if (config & kPllSelect && !(config & kPllBypass) && now_ < pll_settled_at_) {
      clock_glitched_ = true;
    }
  }

  void PushSpi(uint8_t byte) {
    if (AllSet(kSpiFctrl, 1)) return;  // the memory-mapped mode owns the bus
    const uint8_t answer = flash_.Exchange(byte);
    if (!AllSet(kSpiFmt, kDiscardReceived) && spi_received_.size() < kFifoBytes) {
      spi_received_.push_back(answer);
    }
    if (registers_[kCsMode] == kCsAuto) flash_.Deselect();
  }

  uint32_t PopSpi() {
    if (spi_received_.empty()) return kFullOrEmpty;
    const uint8_t byte = spi_received_.front();
    spi_received_.pop_front();
    return byte;
  }

  SerialPort& port_;
  const Faults& faults_;
  std::vector<uint8_t> dtim_ = std::vector<uint8_t>(16 * 1024, kPowerUpByte);
  std::vector<uint8_t> itim_ = std::vector<uint8_t>(8 * 1024, kPowerUpByte);
  SpiFlash flash_{flash_writes, protected_writes};
  std::deque<uint8_t> spi_received_;
  std::optional<double> boot_ends_at_;
  double crystal_ready_at_ = 0, pll_settled_at_ = 0;
  bool clock_glitched_ = false;
};

}  // namespace

std::unique_ptr<Chip> MakeFe310G002(SerialPort& port, const Faults& faults) {
  return std::make_unique<Fe310G002>(port, faults);
}
