// A RISC-V debug module (specification 0.13) for one hart, and the resets that it takes part in.
#ifndef BOARD_DEBUG_MODULE_H
#define BOARD_DEBUG_MODULE_H

#include <functional>

#include "debug_bus.h"
#include "hart.h"
#include "scan_chain.h"

class DebugModule : public DebugTap {
 public:
  DebugModule(Hart& hart, DebugBus& bus, const Traits& traits, const Faults& faults,
              std::function<void()> reset_system);

  std::optional<Scan> Capture(uint32_t instruction) override;
  void Update(uint32_t instruction, uint64_t request) override;
  // The module outlives a reset of the system, and so does its request to halt.
  void AfterSystemReset();

 private:
  enum Error : uint32_t { kNone = 0, kUnsupported = 2, kException = 3, kNotHalted = 4 };

  uint32_t Read(uint32_t address);
  void Write(uint32_t address, uint32_t value);
  void Control(uint32_t value);
  void HaltIfRequested();
  uint32_t* Buffer(uint32_t address);
  void AutoExecute(uint32_t address);
  void Execute();
  Error AccessRegister();
  Error AccessCsr(uint32_t number);
  Error AccessMemory();
  void AccessSystemBus(bool write);

  Hart& hart_;
  DebugBus& bus_;
  const Traits& traits_;
  const Faults& faults_;
  std::function<void()> reset_system_;
  std::vector<uint32_t> data_, program_;
  uint32_t control_ = 0, command_ = 0, auto_execute_ = 0, error_ = kNone;
  uint32_t bus_control_ = 0, bus_address_ = 0, bus_data_ = 0;
  uint64_t result_ = 0;
  bool resumed_ = false, was_reset_ = false;
};

#endif
