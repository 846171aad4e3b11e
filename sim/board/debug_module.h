// A RISC-V debug module (specification 0.13) for one hart, and the resets that it takes part in.
#ifndef BOARD_DEBUG_MODULE_H
#define BOARD_DEBUG_MODULE_H

#include <functional>

#include "hart.h"

class DebugModule {
 public:
  DebugModule(Hart& hart, const Traits& traits, const Faults& faults,
              std::function<void()> reset_system);

  uint32_t Read(uint32_t address);
  void Write(uint32_t address, uint32_t value);
  // The module outlives a reset of the system, and so does its request to halt.
  void AfterSystemReset();

 private:
  enum Error : uint32_t { kNone = 0, kUnsupported = 2, kException = 3, kNotHalted = 4 };

  void Control(uint32_t value);
  void HaltIfRequested();
  uint32_t* Buffer(uint32_t address);
  void AutoExecute(uint32_t address);
  void Execute();
  Error AccessRegister();
  Error AccessMemory();

  Hart& hart_;
  const Traits& traits_;
  const Faults& faults_;
  std::function<void()> reset_system_;
  std::vector<uint32_t> data_, program_;
  uint32_t control_ = 0, command_ = 0, auto_execute_ = 0, error_ = kNone;
  bool resumed_ = false, was_reset_ = false;
};

#endif
