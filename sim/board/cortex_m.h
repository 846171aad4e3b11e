// Unicorn's Cortex-M, with the registers that it lacks: debug, faults, SysTick and the DWT.
//
// Every fault is a HardFault that never returns. One instruction counts as one cycle.
#ifndef BOARD_CORTEX_M_H
#define BOARD_CORTEX_M_H

#include "core.h"

class CortexM : public Core {
 public:
  CortexM(Chip& chip, const Faults& faults);

  void Reset() override;
  uint64_t Run(uint64_t limit) override;
  void Wait(double seconds) override { chip_.Pass(seconds); }
  std::optional<uint32_t> Load(uint32_t address, uint32_t size) override;
  bool Store(uint32_t address, uint32_t size, uint32_t value) override;

 private:
  struct Fault {
    uint32_t status, address;
  };

  void AddHooks();
  void Stop(Fault fault);
  void TakeFault(Fault fault);
  void Halt(uint32_t reason);
  void Control(uint32_t value);
  void TransferRegister(uint32_t request);
  void UpdateCounters();
  uint32_t ReadOwn(uint32_t address);
  void WriteOwn(uint32_t address, uint32_t value);
  uint32_t Register(int name) const;
  void SetRegister(int name, uint32_t value);

  Chip& chip_;
  const ArmTraits& traits_;
  const Faults& faults_;
  // Those of its own registers that hold what was written, by address.
  std::map<uint32_t, uint32_t> own_;
  uint32_t pc_ = 0, last_fetched_ = 0, debug_control_ = 0;
  // Since the board started. The counters have been advanced up to `counted_`.
  uint64_t executed_ = 0, counted_ = 0, stop_after_ = 0;
  uint64_t systick_elapsed_ = 0;
  std::optional<Fault> fault_;
  bool thumb_ = false, in_handler_ = false, at_breakpoint_ = false, was_reset_ = false;
  bool systick_wrapped_ = false;
};

#endif
