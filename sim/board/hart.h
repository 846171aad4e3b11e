// Unicorn's RV32IMAC CPU, fitted to a chip.
//
// Unicorn has no debug mode, takes no traps and performs misaligned accesses. So it is stopped
// before each system instruction, and each access that is not plainly to memory, and those are
// completed here. One instruction counts as one cycle.
#ifndef BOARD_HART_H
#define BOARD_HART_H

#include "core.h"
#include "csrs.h"

class Hart : public Core {
 public:
  Hart(Chip& chip, const Faults& faults);

  void Reset() override;
  uint64_t Run(uint64_t limit) override;
  void Wait(double seconds) override;
  std::optional<uint32_t> Load(uint32_t address, uint32_t size) override;
  bool Store(uint32_t address, uint32_t size, uint32_t value) override;

  void Halt();
  void Resume();
  // False if it raised an exception.
  bool RunProgramBuffer(const std::vector<uint32_t>& program);
  uint32_t Register(uint32_t index) const;
  void SetRegister(uint32_t index, uint32_t value);
  Csrs& csrs() { return csrs_; }

 private:
  struct Access {
    bool store, sign_extends, atomic;
    uint32_t address, size, data_register;
  };
  enum class Stop { kError, kLimit, kSystem, kAccess, kEndlessLoop };

  static void BeforeInstruction(uc_engine* engine, uint64_t address, uint32_t size, void* hart);
  std::optional<Stop> Inspect(uint32_t pc);
  std::optional<Access> DecodeAccess() const;
  void Execute(uint64_t limit);
  void CompleteAccess();
  void CompleteSystemInstruction();
  void CompleteCsrInstruction();
  void Trap(uint32_t cause, uint32_t value);
  void EnterDebugMode(uint32_t cause);

  Chip& chip_;
  const Faults& faults_;
  Csrs csrs_;
  std::vector<uint8_t> program_buffer_;
  std::vector<Memory> memories_;
  uint32_t pc_ = 0, instruction_ = 0;
  uint64_t executed_ = 0, limit_ = 0, misses_at_last_read_ = 0;
  Stop stop_ = Stop::kError;
  std::optional<bool> program_succeeded_;
};

#endif
