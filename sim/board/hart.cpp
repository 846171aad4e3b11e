#include "hart.h"

#include <cstring>

namespace {

// An address that no chip uses.
constexpr uint32_t kProgramBuffer = 0x70000000, kPageBytes = 4096;
constexpr uint64_t kProgramBufferLimit = 1000;

constexpr uint32_t kOpLoad = 0x03, kOpStore = 0x23, kOpAtomic = 0x2F, kOpSystem = 0x73;
constexpr uint32_t kEcall = 0x00000073, kEbreak = 0x00100073, kShortEbreak = 0x9002,
                   kMret = 0x30200073, kWfi = 0x10500073, kFenceI = 0x0000100F;
constexpr uint32_t kFetchFault = 1, kIllegal = 2, kBreakpoint = 3, kMisalignedLoad = 4,
                   kLoadFault = 5, kMisalignedStore = 6, kStoreFault = 7, kMachineCall = 11;
constexpr uint32_t kHaltByEbreak = 1, kHaltByRequest = 3, kHaltByStep = 4;
constexpr uint32_t kDcsrStep = Bit(2), kDcsrEbreak = Bit(15);

uint32_t SignExtend(uint32_t value, int bits) {
  return static_cast<int32_t>(value << (32 - bits)) >> (32 - bits);
}

uint32_t Length(uint32_t instruction) { return (instruction & 3) == 3 ? 4 : 2; }

}  // namespace

Hart::Hart(Chip& chip, const Faults& faults)
    : chip_(chip),
      faults_(faults),
      csrs_(chip.traits),
      program_buffer_(kPageBytes),
      memories_(chip.memories) {
  memories_.push_back({kProgramBuffer, kPageBytes, program_buffer_.data(), false});
  Check(uc_open(UC_ARCH_RISCV, UC_MODE_RISCV32, &engine_));
  SetUpEngine(UC_CPU_RISCV32_SIFIVE_E31, memories_);
  uc_hook hook;
  Check(uc_hook_add(engine_, &hook, UC_HOOK_CODE, reinterpret_cast<void*>(BeforeInstruction), this,
                    1, 0));
}

void Hart::Reset() {
  csrs_.Reset();
  for (uint32_t index = 1; index < 32; index++) SetRegister(index, 0xBAD00000 + index);
  pc_ = chip_.traits.reset_pc;
  halted_ = stuck_ = false;
  for (const Memory& memory : memories_) ForgetTranslations(memory);
}

uint64_t Hart::Run(uint64_t limit) {
  if (halted_ || stuck_ || !chip_.CoreHertz() || !chip_.Boot(pc_)) return 0;
  const bool stepping = csrs_[Csrs::kDcsr] & kDcsrStep;
  Execute(stepping ? 1 : limit);
  if (stepping && !halted_) EnterDebugMode(kHaltByStep);
  return executed_;
}

void Hart::Wait(double seconds) {
  if (!halted_)
    csrs_.Count(Csrs::kMcycle, faults_.Counted(static_cast<uint64_t>(seconds * chip_.CoreHertz())));
  chip_.Pass(seconds);
}

void Hart::Halt() {
  if (!halted_) EnterDebugMode(kHaltByRequest);
}

void Hart::Resume() {
  pc_ = csrs_[Csrs::kDpc];
  resumes++;
  halted_ = stuck_ = false;
  for (const Memory& memory : memories_) ForgetTranslations(memory);
}

bool Hart::RunProgramBuffer(const std::vector<uint32_t>& program) {
  const size_t bytes = program.size() * sizeof program[0];
  if (std::memcmp(program_buffer_.data(), program.data(), bytes) != 0) {
    std::memcpy(program_buffer_.data(), program.data(), bytes);
    ForgetTranslations(memories_.back());
  }
  pc_ = kProgramBuffer;
  program_succeeded_.reset();
  for (uint64_t count = 0; !program_succeeded_ && count < kProgramBufferLimit; count += executed_) {
    Execute(kProgramBufferLimit);
  }
  return program_succeeded_.value_or(false);
}

uint32_t Hart::Register(uint32_t index) const {
  uint32_t value = 0;
  if (index) uc_reg_read(engine_, UC_RISCV_REG_X0 + index, &value);
  return value;
}

void Hart::SetRegister(uint32_t index, uint32_t value) {
  if (index) uc_reg_write(engine_, UC_RISCV_REG_X0 + index, &value);
}

std::optional<uint32_t> Hart::Load(uint32_t address, uint32_t size) {
  if (address % size) return std::nullopt;
  std::optional<uint32_t> word = 0;
  if (const Memory* memory = Find(memories_, address)) {
    std::memcpy(&*word, memory->bytes + ((address & ~3u) - memory->base), 4);
  } else if (!(word = chip_.ReadDevice(address & ~3u))) {
    return std::nullopt;
  }
  return Field(*word, 8 * (address % 4 + size) - 1, 8 * (address % 4));
}

bool Hart::Store(uint32_t address, uint32_t size, uint32_t value) {
  if (address % size) return false;
  const Memory* memory = Find(memories_, address);
  if (!memory || !memory->writable) {
    return chip_.WriteDevice(address, size, Field(value, 8 * size - 1, 0));
  }
  std::memcpy(memory->bytes + (address - memory->base), &value, size);
  return true;
}

void Hart::BeforeInstruction(uc_engine* engine, uint64_t address, uint32_t, void* hart) {
  Hart& self = *static_cast<Hart*>(hart);
  if (const std::optional<Stop> stop = self.Inspect(static_cast<uint32_t>(address))) {
    self.stop_ = *stop;
    uc_emu_stop(engine);
  }
}

// The reason why Unicorn must not execute the instruction at pc, if there is one.
std::optional<Hart::Stop> Hart::Inspect(uint32_t pc) {
  const bool jumped_to_itself = pc == pc_ && executed_ > 0;
  pc_ = pc;
  if (jumped_to_itself) return Stop::kEndlessLoop;
  if (executed_ == limit_) return Stop::kLimit;
  executed_++;

  const Memory& code = *Find(memories_, pc);
  const uint8_t* bytes = code.bytes + (pc - code.base);
  instruction_ = bytes[0] | bytes[1] << 8;
  if (Length(instruction_) == 4 && code.Holds(pc + 2)) {
    instruction_ |= bytes[2] << 16 | uint32_t{bytes[3]} << 24;
  }
  if (chip_.cache && !code.writable && !halted_) {
    cache_misses += chip_.cache->Misses(pc);
    cache_misses += chip_.cache->Misses(pc + Length(instruction_) - 1);
  }
  if (chip_.cache && instruction_ == kFenceI) chip_.cache->Empty();
  if ((instruction_ & 0x7F) == kOpSystem || instruction_ == kShortEbreak) return Stop::kSystem;

  const std::optional<Access> access = DecodeAccess();
  if (!access) return std::nullopt;
  const Memory* memory = Find(memories_, access->address);
  if (!memory || access->address & (access->size - 1)) return Stop::kAccess;
  if (memory->writable) return std::nullopt;
  if (access->store) return Stop::kAccess;
  flash_loads++;
  return std::nullopt;
}

std::optional<Hart::Access> Hart::DecodeAccess() const {
  const auto bits = [this](int high, int low) { return Field(instruction_, high, low); };
  if (Length(instruction_) == 2) {
    // c.lw and c.sw are in quadrant 0, c.lwsp and c.swsp in quadrant 2.
    if (bits(14, 13) != 2 || bits(1, 0) == 1) return std::nullopt;
    const bool store = bits(15, 15);
    if (bits(1, 0) == 0) {
      const uint32_t offset = bits(5, 5) << 6 | bits(12, 10) << 3 | bits(6, 6) << 2;
      return Access{store, false, false, Register(8 + bits(9, 7)) + offset, 4, 8 + bits(4, 2)};
    }
    const uint32_t offset = store ? bits(8, 7) << 6 | bits(12, 9) << 2
                                  : bits(3, 2) << 6 | bits(12, 12) << 5 | bits(6, 4) << 2;
    return Access{store, false, false, Register(2) + offset, 4, store ? bits(6, 2) : bits(11, 7)};
  }
  const uint32_t opcode = bits(6, 0), size = 1 << bits(13, 12);
  if ((opcode != kOpLoad && opcode != kOpStore && opcode != kOpAtomic) || size > 4) {
    return std::nullopt;
  }
  const uint32_t base = Register(bits(19, 15));
  if (opcode == kOpAtomic) return Access{true, false, true, base, size, 0};
  if (opcode == kOpStore) {
    const uint32_t offset = SignExtend(bits(31, 25) << 5 | bits(11, 7), 12);
    return Access{true, false, false, base + offset, size, bits(24, 20)};
  }
  return Access{false, !bits(14, 14), false, base + SignExtend(bits(31, 20), 12),
                size,  bits(11, 7)};
}

void Hart::Execute(uint64_t limit) {
  executed_ = 0;
  limit_ = limit;
  stop_ = Stop::kError;
  const uint64_t earlier_misses = cache_misses;
  const uc_err error =
      Find(memories_, pc_) ? uc_emu_start(engine_, pc_, 0, 0, 0) : UC_ERR_FETCH_UNMAPPED;
  const bool fetch_failed = stop_ == Stop::kError && error == UC_ERR_FETCH_UNMAPPED;
  if (fetch_failed && executed_) uc_reg_read(engine_, UC_RISCV_REG_PC, &pc_);
  if (!executed_) executed_ = 1;
  if (!halted_) {
    const uint64_t cycles = executed_ + (cache_misses - earlier_misses) * chip_.CyclesPerMiss();
    csrs_.Count(Csrs::kMcycle, faults_.Counted(cycles));
    csrs_.Count(Csrs::kMinstret, executed_);
    chip_.Pass(cycles / chip_.CoreHertz());
  }
  switch (stop_) {
    case Stop::kLimit:
      return;
    case Stop::kEndlessLoop:
      stuck_ = true;
      return;
    case Stop::kSystem:
      return CompleteSystemInstruction();
    case Stop::kAccess:
      return CompleteAccess();
    case Stop::kError:
      return fetch_failed ? Trap(kFetchFault, pc_) : Trap(kIllegal, instruction_);
  }
}

void Hart::CompleteAccess() {
  const auto [store, sign_extends, atomic, address, size, data_register] = *DecodeAccess();
  if (address % size) return Trap(store ? kMisalignedStore : kMisalignedLoad, address);
  if (store) {
    if (atomic || !Store(address, size, Register(data_register))) return Trap(kStoreFault, address);
  } else {
    const std::optional<uint32_t> value = Load(address, size);
    if (!value) return Trap(kLoadFault, address);
    SetRegister(data_register, sign_extends ? SignExtend(*value, 8 * size) : *value);
  }
  pc_ += Length(instruction_);
}

void Hart::CompleteSystemInstruction() {
  if (instruction_ == kEbreak || instruction_ == kShortEbreak) {
    if (halted_) {
      program_succeeded_ = true;
    } else if (csrs_[Csrs::kDcsr] & kDcsrEbreak) {
      EnterDebugMode(kHaltByEbreak);
    } else {
      Trap(kBreakpoint, pc_);
    }
  } else if (instruction_ == kEcall) {
    Trap(kMachineCall, 0);
  } else if (instruction_ == kMret) {
    pc_ = csrs_[Csrs::kMepc];
  } else if (instruction_ == kWfi) {
    pc_ += 4;
    stuck_ = true;  // nothing here raises interrupts
  } else {
    CompleteCsrInstruction();
  }
}

void Hart::CompleteCsrInstruction() {
  enum Operation { kNone, kWrite, kSet, kClear };
  const uint32_t number = Field(instruction_, 31, 20), source = Field(instruction_, 19, 15);
  const uint32_t operation = Field(instruction_, 13, 12);
  const uint32_t operand = instruction_ & Bit(14) ? source : Register(source);
  const std::optional<uint32_t> old = csrs_.Read(number, halted_);
  if (!old || operation == kNone) return Trap(kIllegal, instruction_);
  const uint32_t value = operation == kWrite ? operand
                         : operation == kSet ? *old | operand
                                             : *old & ~operand;
  if ((operation == kWrite || source) && !csrs_.Write(number, value)) {
    return Trap(kIllegal, instruction_);
  }
  if (number == Csrs::kMcycle) {
    timed_misses = cache_misses - misses_at_last_read_;
    misses_at_last_read_ = cache_misses;
  }
  SetRegister(Field(instruction_, 11, 7), *old);
  pc_ += 4;
}

void Hart::Trap(uint32_t cause, uint32_t value) {
  if (halted_) {
    program_succeeded_ = false;
    return;
  }
  traps++;
  const uint32_t handler = csrs_[Csrs::kMtvec] & ~(chip_.traits.mtvec_alignment - 1);
  stuck_ = handler == pc_;
  csrs_[Csrs::kMepc] = pc_;
  csrs_[Csrs::kMcause] = cause | chip_.traits.mcause_status;
  csrs_[Csrs::kMtval] = value;
  pc_ = handler;
}

void Hart::EnterDebugMode(uint32_t cause) {
  csrs_[Csrs::kDpc] = pc_;
  csrs_[Csrs::kDcsr] = (csrs_[Csrs::kDcsr] & ~(7u << 6)) | cause << 6;
  halted_ = true;
}
