#include "cortex_m.h"

#include <cstring>
#include <utility>

namespace {

constexpr uint32_t kPeripherals = 0x40000000, kOwnRegisters = 0xE0000000, kRegionBytes = 1 << 20;
constexpr uint32_t kDwtCtrl = 0xE0001000, kDwtCyccnt = 0xE0001004, kFpCtrl = 0xE0002000,
                   kSystCsr = 0xE000E010, kSystRvr = 0xE000E014, kSystCvr = 0xE000E018,
                   kCpuid = 0xE000ED00, kVtor = 0xE000ED08, kAircr = 0xE000ED0C, kCfsr = 0xE000ED28,
                   kDfsr = 0xE000ED30, kBfar = 0xE000ED38, kDhcsr = 0xE000EDF0, kDcrsr = 0xE000EDF4,
                   kDcrdr = 0xE000EDF8, kDemcr = 0xE000EDFC;
constexpr uint32_t kDebugKey = 0xA05F, kDebugEnabled = Bit(0), kHaltRequest = Bit(1),
                   kRegisterReady = Bit(16), kIsHalted = Bit(17), kWasReset = Bit(25);
constexpr uint32_t kByRequest = Bit(0), kByBreakpoint = Bit(1), kByVectorCatch = Bit(3);
constexpr uint32_t kCatchReset = Bit(0), kTraceEnabled = Bit(24), kThumb = Bit(24);
constexpr uint32_t kResetKey = 0x05FA, kResetRequest = Bit(2);
constexpr uint32_t kSystickOnCoreClock = Bit(0) | Bit(2), kCountFlag = Bit(16);
constexpr uint32_t kFetchError = Bit(8), kDataError = Bit(9) | Bit(15), kUndefined = Bit(16),
                   kNotThumb = Bit(17), kUnaligned = Bit(24);
constexpr uint32_t kHardFaultVector = 12;
// QEMU's numbers.
constexpr uint32_t kDataAbort = 4, kBreakpoint = 7;

// By the number that the debugger gives it.
int RegisterName(uint32_t number) {
  static const std::map<uint32_t, int> kBeyondR12 = {{13, UC_ARM_REG_SP},
                                                     {14, UC_ARM_REG_LR},
                                                     {16, UC_ARM_REG_XPSR},
                                                     {17, UC_ARM_REG_MSP},
                                                     {18, UC_ARM_REG_PSP}};
  if (number <= 12) return UC_ARM_REG_R0 + number;
  return kBeyondR12.count(number) ? kBeyondR12.at(number) : UC_ARM_REG_INVALID;
}

CortexM& Self(void* core) { return *static_cast<CortexM*>(core); }

}  // namespace

CortexM::CortexM(Chip& chip, const Faults& faults)
    : chip_(chip), traits_(*chip.traits.arm), faults_(faults) {
  // UC_MODE_MCLASS would replace the model with a Cortex-M33.
  Check(uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &engine_));
  SetUpEngine(traits_.unicorn_model, chip.memories);
  AddHooks();
}

void CortexM::AddHooks() {
  const uc_cb_hookcode_t count = [](uc_engine* engine, uint64_t address, uint32_t, void* core) {
    CortexM& self = Self(core);
    self.stuck_ = address == self.last_fetched_;
    self.last_fetched_ = static_cast<uint32_t>(address);
    if (++self.executed_ > self.stop_after_ || self.stuck_) uc_emu_stop(engine);
  };
  const uc_cb_hookintr_t exception = [](uc_engine* engine, uint32_t number, void* core) {
    CortexM& self = Self(core);
    self.at_breakpoint_ = number == kBreakpoint && self.debug_control_ & kDebugEnabled;
    if (!self.at_breakpoint_) self.Stop({number == kDataAbort ? kUnaligned : kUndefined, 0});
    uc_emu_stop(engine);
  };
  // Unicorn drops a store to read-only memory, so only the flash controller changes it.
  const uc_cb_eventmem_t refused = [](uc_engine*, uc_mem_type type, uint64_t at, int size,
                                      int64_t value, void* core) {
    CortexM& self = Self(core);
    const uint32_t address = static_cast<uint32_t>(at);
    if (type == UC_MEM_WRITE_PROT && self.Store(address, size, static_cast<uint32_t>(value))) {
      return true;
    }
    const bool fetch = type == UC_MEM_FETCH_UNMAPPED || type == UC_MEM_FETCH_PROT;
    self.Stop({fetch ? kFetchError : kDataError, address});
    return false;
  };
  uc_hook hook;
  Check(uc_hook_add(engine_, &hook, UC_HOOK_CODE, reinterpret_cast<void*>(count), this, 1, 0));
  Check(uc_hook_add(engine_, &hook, UC_HOOK_INTR, reinterpret_cast<void*>(exception), this, 1, 0));
  Check(uc_hook_add(engine_, &hook, UC_HOOK_MEM_INVALID, reinterpret_cast<void*>(refused), this, 1,
                    0));

  struct Region {
    CortexM& core;
    uint32_t base;
  };
  const uc_cb_mmio_read_t read = [](uc_engine*, uint64_t offset, unsigned size, void* region) {
    auto& [self, base] = *static_cast<Region*>(region);
    const uint32_t address = base + static_cast<uint32_t>(offset);
    const std::optional<uint32_t> value = self.Load(address, size);
    if (!value) self.Stop({kDataError, address});
    return uint64_t{value.value_or(0)};
  };
  const uc_cb_mmio_write_t write = [](uc_engine*, uint64_t offset, unsigned size, uint64_t value,
                                      void* region) {
    auto& [self, base] = *static_cast<Region*>(region);
    const uint32_t address = base + static_cast<uint32_t>(offset);
    if (!self.Store(address, size, static_cast<uint32_t>(value))) self.Stop({kDataError, address});
  };
  for (const uint32_t base : {kPeripherals, kOwnRegisters}) {
    Region* region = new Region{*this, base};  // lives as long as the process
    Check(uc_mmio_map(engine_, base, kRegionBytes, read, region, write, region));
  }
}

// The debug registers keep their values.
void CortexM::Reset() {
  for (const uint32_t address : {kDfsr, kDcrdr, kDemcr, kDwtCtrl, kDwtCyccnt, kFpCtrl})
    own_[address] += 0;
  for (const uint32_t address : {kSystCsr, kSystRvr, kVtor, kCfsr, kBfar}) own_[address] = 0;
  SetRegister(UC_ARM_REG_CONTROL, 0);
  for (uint32_t number = 0; number <= 12; number++) {
    SetRegister(RegisterName(number), 0xBAD00000 + number);
  }
  own_[kVtor] = chip_.traits.reset_pc;
  SetRegister(UC_ARM_REG_SP, *Load(own_[kVtor], 4) & ~3u);
  const uint32_t entry = *Load(own_[kVtor] + 4, 4);
  pc_ = entry & ~1u;
  thumb_ = entry & 1;
  halted_ = stuck_ = in_handler_ = false;
  was_reset_ = true;
  debug_control_ &= ~kHaltRequest;
  for (const Memory& memory : chip_.memories) ForgetTranslations(memory);
  if (debug_control_ & kDebugEnabled && own_[kDemcr] & kCatchReset && !faults_.no_halt) {
    Halt(kByVectorCatch);
  }
}

uint64_t CortexM::Run(uint64_t limit) {
  if (halted_ || stuck_) return 0;
  const uint64_t before = executed_;
  stop_after_ = executed_ + limit;
  last_fetched_ = UINT32_MAX;
  at_breakpoint_ = false;
  fault_.reset();
  if (!thumb_) fault_ = {kNotThumb, 0};
  if (!fault_ && uc_emu_start(engine_, pc_ | 1, 0, 0, 0) != UC_ERR_OK && !fault_) {
    fault_ = {kUndefined, 0};
  }
  if (fault_) {
    if (executed_ > before) pc_ = fault_->status == kFetchError ? fault_->address : last_fetched_;
    TakeFault(*fault_);
  } else {
    pc_ = Register(UC_ARM_REG_PC);
    if (pc_ == last_fetched_) executed_--;  // it was counted, but stopped before it ran
    if (at_breakpoint_) Halt(kByBreakpoint);
  }
  UpdateCounters();
  chip_.Pass((executed_ - before) / chip_.CoreHertz());
  return std::max<uint64_t>(executed_ - before, 1);
}

std::optional<uint32_t> CortexM::Load(uint32_t address, uint32_t size) {
  if (address % size) return std::nullopt;
  std::optional<uint32_t> word = 0;
  if (const Memory* memory = Find(chip_.memories, address)) {
    std::memcpy(&*word, memory->bytes + ((address & ~3u) - memory->base), 4);
  } else if (!(word = chip_.ReadDevice(address & ~3u))) {
    if (address - kOwnRegisters >= kRegionBytes) return std::nullopt;
    word = ReadOwn(address & ~3u);
  }
  return Field(*word, 8 * (address % 4 + size) - 1, 8 * (address % 4));
}

bool CortexM::Store(uint32_t address, uint32_t size, uint32_t value) {
  if (address % size) return false;
  const Memory* memory = Find(chip_.memories, address);
  if (memory && memory->writable) {
    std::memcpy(memory->bytes + (address - memory->base), &value, size);
    ForgetTranslations({address, size, nullptr, true});
  } else if (!chip_.WriteDevice(address, size, value)) {
    if (address - kOwnRegisters >= kRegionBytes) return false;
    WriteOwn(address, value);
  }
  return true;
}

void CortexM::Stop(Fault fault) {
  if (!fault_) fault_ = fault;
  uc_emu_stop(engine_);
}

// A fault in the handler, or one without a handler, locks the core up.
void CortexM::TakeFault(Fault fault) {
  traps++;
  const std::optional<uint32_t> handler = Load(own_[kVtor] + kHardFaultVector, 4);
  stuck_ = in_handler_ || !handler;
  if (stuck_) return;
  in_handler_ = true;
  if (traits_.has_main_extension) own_[kCfsr] = fault.status;
  if (traits_.has_main_extension) own_[kBfar] = fault.address;
  const uint32_t frame = (Register(UC_ARM_REG_SP) - 32) & ~7u;
  Store(frame + 20, 4, Register(UC_ARM_REG_LR));
  Store(frame + 24, 4, pc_);
  SetRegister(UC_ARM_REG_SP, frame);
  SetRegister(UC_ARM_REG_CONTROL, 0);  // the handler runs on the main stack
  pc_ = *handler & ~1u;
  thumb_ = *handler & 1;
}

void CortexM::Halt(uint32_t reason) {
  halted_ = true;
  debug_control_ |= kHaltRequest;
  own_[kDfsr] |= reason;
}

void CortexM::Control(uint32_t value) {
  if (value >> 16 != kDebugKey) return;
  debug_control_ = value & 0xF;
  const bool wants_halt = value & kDebugEnabled && value & kHaltRequest;
  if (wants_halt && !halted_ && !faults_.no_halt) Halt(kByRequest);
  if (!wants_halt && halted_) {
    halted_ = stuck_ = false;
    resumes++;
  }
}

void CortexM::TransferRegister(uint32_t request) {
  enum { kPc = 15, kXpsr = 16 };
  const uint32_t number = request & 0x7F;
  const int name = RegisterName(number);
  uint32_t& data = own_[kDcrdr];
  if (!halted_) return;
  if (request & Bit(16)) {
    if (number == kPc) pc_ = data & ~1u;
    if (number == kXpsr) thumb_ = data & kThumb;
    if (name != UC_ARM_REG_INVALID) SetRegister(name, data);
  } else {
    data = number == kPc ? pc_ : name == UC_ARM_REG_INVALID ? 0 : Register(name);
    if (number == kXpsr) data = (data & ~kThumb) | (thumb_ ? kThumb : 0);
  }
}

void CortexM::UpdateCounters() {
  if (executed_ <= counted_) return;
  const uint64_t cycles = faults_.Counted(executed_ - counted_);
  counted_ = executed_;
  if (traits_.has_main_extension && own_[kDemcr] & kTraceEnabled && own_[kDwtCtrl] & 1) {
    own_[kDwtCyccnt] += static_cast<uint32_t>(cycles);
  }
  if ((own_[kSystCsr] & kSystickOnCoreClock) == kSystickOnCoreClock) {
    const uint64_t period = own_[kSystRvr] + 1;
    systick_wrapped_ |= systick_elapsed_ + cycles >= period;
    systick_elapsed_ = (systick_elapsed_ + cycles) % period;
  }
}

// What is not modelled reads as zero, as absent units do.
uint32_t CortexM::ReadOwn(uint32_t address) {
  UpdateCounters();
  switch (address) {
    case kCpuid:
      return traits_.cpuid;
    case kDhcsr:
      return debug_control_ | kRegisterReady | (halted_ ? kIsHalted : 0) |
             (std::exchange(was_reset_, false) ? kWasReset : 0);
    case kSystCsr:
      return own_[kSystCsr] | (std::exchange(systick_wrapped_, false) ? kCountFlag : 0);
    case kSystCvr:
      return systick_elapsed_ ? static_cast<uint32_t>(own_[kSystRvr] + 1 - systick_elapsed_) : 0;
    default:
      return own_.count(address) ? own_[address] : 0;
  }
}

void CortexM::WriteOwn(uint32_t address, uint32_t value) {
  UpdateCounters();
  if (address == kDhcsr) {
    Control(value);
  } else if (address == kDcrsr) {
    TransferRegister(value);
  } else if (address == kDfsr) {
    own_[kDfsr] &= ~value;
  } else if (address == kFpCtrl) {  // a breakpoint unit without comparators; bit 1 is its key
    if (value & Bit(1)) own_[kFpCtrl] = value & Bit(0);
  } else if (address == kAircr) {
    chip_.wants_reset |= value >> 16 == kResetKey && value & kResetRequest;
  } else if (address == kSystCvr) {
    systick_elapsed_ = 0;
    systick_wrapped_ = false;
  } else if (own_.count(address)) {
    own_[address] = value;
  }
}

uint32_t CortexM::Register(int name) const {
  uint32_t value = 0;
  uc_reg_read(engine_, name, &value);
  return value;
}

void CortexM::SetRegister(int name, uint32_t value) { uc_reg_write(engine_, name, &value); }
