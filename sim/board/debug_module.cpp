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
constexpr uint32_t kBusControl = 0x38, kBusAddress = 0x39, kBusData = 0x3C;
// Version 1, with addresses and accesses of 32 bits.
constexpr uint32_t kBusAbilities = Bit(29) | 32 << 5 | Bit(2);
constexpr uint32_t kBusSettings = 0x3F << 15, kReadOnAddress = Bit(20), kBusIncrement = Bit(16),
                   kReadOnData = Bit(15), kBusErrors = 7 << 12, kBadAddress = 2 << 12;
constexpr uint32_t kIdcodeScan = 0x01, kDtmcsScan = 0x10, kDmiScan = 0x11;
constexpr int kInstructionBits = 5, kAddressBits = 7;
}  // namespace

DebugModule::DebugModule(Hart& hart, DebugBus& bus, const Traits& traits, const Faults& faults,
                         std::function<void()> reset_system)
    : DebugTap(kInstructionBits, kIdcodeScan),
      hart_(hart),
      bus_(bus),
      traits_(traits),
      faults_(faults),
      reset_system_(std::move(reset_system)),
      data_(traits.data_words),
      program_(traits.program_buffer_words) {
  if (traits.implicit_ebreak) program_.push_back(kEbreak);
}

std::optional<DebugTap::Scan> DebugModule::Capture(uint32_t instruction) {
  if (instruction == kDtmcsScan) return Scan{kAddressBits << 4 | 1, 32};
  if (instruction == kDmiScan) return Scan{result_, kAddressBits + 34};
  return std::nullopt;
}

void DebugModule::Update(uint32_t instruction, uint64_t request) {
  enum Operation { kReadOperation = 1, kWriteOperation = 2 };
  if (instruction != kDmiScan) return;
  const uint32_t address = static_cast<uint32_t>(request >> 34);
  if ((request & 3) == kReadOperation) {
    result_ = uint64_t{address} << 34 | uint64_t{Read(address)} << 2;
  } else if ((request & 3) == kWriteOperation) {
    Write(address, static_cast<uint32_t>(request >> 2));
  }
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
    case kBusControl:
      return traits_.system_bus_access ? kBusAbilities | bus_control_ : 0;
    case kBusAddress:
      return bus_address_;
    case kBusData: {
      const uint32_t value = bus_data_;
      if (bus_control_ & kReadOnData) AccessSystemBus(false);
      return value;
    }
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
  } else if (address == kBusControl) {
    bus_control_ = (value & kBusSettings) | (bus_control_ & kBusErrors & ~value);
  } else if (address == kBusAddress) {
    bus_address_ = value;
    if (bus_control_ & kReadOnAddress) AccessSystemBus(false);
  } else if (address == kBusData) {
    bus_data_ = value;
    AccessSystemBus(true);
  }
}

void DebugModule::AfterSystemReset() {
  was_reset_ = true;
  HaltIfRequested();
}

void DebugModule::Control(uint32_t value) {
  if (!(value & kActive)) {
    control_ = command_ = auto_execute_ = error_ = bus_control_ = 0;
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
  if (command_ & kTransfer && traits_.abstract_csr_access && Field(command_, 15, 0) < kFirstGpr) {
    if (const Error error = AccessCsr(Field(command_, 15, 0))) return error;
  } else if (command_ & kTransfer) {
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

DebugModule::Error DebugModule::AccessCsr(uint32_t number) {
  if (Field(command_, 22, 20) != 2) return kUnsupported;
  const std::optional<uint32_t> value = hart_.csrs().Read(number, true);
  if (!value) return kException;
  if (command_ & kWrite) return hart_.csrs().Write(number, data_[0]) ? kNone : kException;
  data_[0] = *value;
  return kNone;
}

void DebugModule::AccessSystemBus(bool write) {
  if (!traits_.system_bus_access || bus_control_ & kBusErrors) return;
  const std::optional<uint32_t> value = write ? bus_data_ : bus_.Load(bus_address_, 4);
  if (!value || (write && !bus_.Store(bus_address_, 4, bus_data_))) bus_control_ |= kBadAddress;
  bus_data_ = value.value_or(0);
  if (bus_control_ & kBusIncrement) bus_address_ += 4;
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
