#include "debug_module.h"

namespace {
constexpr uint32_t kData = 0x04, kControl = 0x10, kStatus = 0x11, kAbstractStatus = 0x16,
                   kCommand = 0x17, kAbstractAuto = 0x18, kProgram = 0x20, kHaltSummary = 0x40;
constexpr uint32_t kActive = Bit(0), kNdmreset = Bit(1), kAcknowledgeReset = Bit(28),
                   kResumeRequest = Bit(30), kHaltRequest = Bit(31);
constexpr uint32_t kVersion013 = 2, kAuthenticated = Bit(7);
// Each is an "any" bit and an "all" bit.
constexpr uint32_t kHalted = 3 << 8, kRunning = 3 << 10, kResumed = 3 << 16, kWasReset = 3 << 18;
constexpr uint32_t kWrite = Bit(16), kTransfer = Bit(17), kPostExecute = Bit(18),
                   kPostIncrement = Bit(19);
constexpr uint32_t kFirstGpr = 0x1000, kEbreak = 0x00100073;
}  // namespace

DebugModule::DebugModule(Hart& hart, const Traits& traits, const Faults& faults,
                         std::function<void()> reset_system)
    : hart_(hart),
      traits_(traits),
      faults_(faults),
      reset_system_(std::move(reset_system)),
      data_(traits.data_words),
      program_(traits.program_buffer_words) {
  if (traits.implicit_ebreak) program_.push_back(kEbreak);
}

uint32_t DebugModule::Read(uint32_t address) {
  if (const uint32_t* word = Buffer(address)) {
    const uint32_t value = *word;
    AutoExecute(address);
    return value;
  }
  switch (address) {
    case kControl:
      return control_ & ~kHaltRequest;
    case kStatus:
      return kVersion013 | kAuthenticated | (hart_.halted() ? kHalted : kRunning) |
             (resumed_ ? kResumed : 0) | (was_reset_ ? kWasReset : 0) |
             traits_.implicit_ebreak << 22;
    case kAbstractStatus:
      return traits_.program_buffer_words << 24 | error_ << 8 | traits_.data_words;
    case kAbstractAuto:
      return auto_execute_;
    case kHaltSummary:
      return hart_.halted();
    default:
      return 0;
  }
}

void DebugModule::Write(uint32_t address, uint32_t value) {
  if (uint32_t* word = Buffer(address)) {
    *word = value;
    AutoExecute(address);
  } else if (address == kControl) {
    Control(value);
  } else if (address == kAbstractStatus) {
    error_ &= ~Field(value, 10, 8);
  } else if (address == kAbstractAuto) {
    auto_execute_ = value;
  } else if (address == kCommand && !error_) {
    command_ = value;
    Execute();
  }
}

void DebugModule::AfterSystemReset() {
  was_reset_ = true;
  HaltIfRequested();
}

void DebugModule::Control(uint32_t value) {
  if (!(value & kActive)) {
    control_ = command_ = auto_execute_ = error_ = 0;
    return;
  }
  const bool releases_reset = control_ & kNdmreset && !(value & kNdmreset);
  control_ = value & (kActive | kNdmreset | kHaltRequest);
  if (value & kAcknowledgeReset) was_reset_ = false;
  if (releases_reset && traits_.obeys_ndmreset) reset_system_();
  HaltIfRequested();
  if (value & kResumeRequest && !(value & kHaltRequest)) {
    resumed_ = hart_.halted();
    if (resumed_) hart_.Resume();
  }
}

void DebugModule::HaltIfRequested() {
  if (control_ & kHaltRequest && !faults_.no_halt) hart_.Halt();
}

uint32_t* DebugModule::Buffer(uint32_t address) {
  if (address - kData < traits_.data_words) return &data_[address - kData];
  if (address - kProgram < traits_.program_buffer_words) return &program_[address - kProgram];
  return nullptr;
}

void DebugModule::AutoExecute(uint32_t address) {
  const int bit = address < kProgram ? address - kData : 16 + address - kProgram;
  if (auto_execute_ & Bit(bit) && !error_) Execute();
}

void DebugModule::Execute() {
  const uint32_t type = command_ >> 24;
  if (type == 0) {
    error_ = AccessRegister();
  } else {
    error_ = type == 2 && traits_.abstract_memory_access ? AccessMemory() : kUnsupported;
  }
}

DebugModule::Error DebugModule::AccessRegister() {
  if (!hart_.halted()) return kNotHalted;
  if (command_ & kTransfer) {
    // Refusing 64 bits tells OpenOCD the register width; refusing CSRs makes it use the buffer.
    const uint32_t index = Field(command_, 15, 0) - kFirstGpr;
    if (Field(command_, 22, 20) != 2 || index >= 32 || command_ & kPostIncrement) {
      return kUnsupported;
    }
    if (command_ & kWrite) {
      hart_.SetRegister(index, data_[0]);
    } else {
      data_[0] = hart_.Register(index);
    }
  }
  return command_ & kPostExecute && !hart_.RunProgramBuffer(program_) ? kException : kNone;
}

DebugModule::Error DebugModule::AccessMemory() {
  const uint32_t size = 1 << Field(command_, 22, 20);
  if (size > 4) return kUnsupported;
  if (!hart_.halted()) return kNotHalted;
  if (command_ & kWrite) {
    if (!hart_.Store(data_[1], size, data_[0])) return kException;
  } else {
    const std::optional<uint32_t> value = hart_.Load(data_[1], size);
    if (!value) return kException;
    data_[0] = *value;
  }
  if (command_ & kPostIncrement) data_[1] += size;
  return kNone;
}
