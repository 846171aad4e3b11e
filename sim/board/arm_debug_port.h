// Arm's debug port with one access port to memory, in version 5 or 6 of the interface (ADI).
#ifndef BOARD_ARM_DEBUG_PORT_H
#define BOARD_ARM_DEBUG_PORT_H

#include <functional>

#include "debug_bus.h"
#include "scan_chain.h"

class ArmDebugPort : public DebugTap {
 public:
  ArmDebugPort(DebugBus& bus, const ArmTraits& traits, std::function<void()> reset_chip)
      : DebugTap(4, 0xE), bus_(bus), traits_(traits), reset_chip_(std::move(reset_chip)) {}

  // One transfer, as on SWD. `offset` is 0, 4, 8 or 12. False is the answer FAULT.
  bool Transfer(bool access_port, bool read, uint32_t offset, uint32_t& value);

  std::optional<Scan> Capture(uint32_t instruction) override;
  void Update(uint32_t instruction, uint64_t value) override;

 private:
  bool IsVersion6() const { return traits_.target_id != 0; }
  uint32_t ReadPort(uint32_t offset) const;
  void WritePort(uint32_t offset, uint32_t value);
  bool AccessMemoryPort(bool read, uint32_t offset, uint32_t& value);
  bool AccessMemory(bool read, uint32_t address, uint32_t size, uint32_t& value);

  DebugBus& bus_;
  const ArmTraits& traits_;
  std::function<void()> reset_chip_;
  uint32_t control_ = 0, select_ = 0, csw_ = 0, address_ = 0, last_read_ = 0;
  bool sticky_error_ = false, rescuing_ = false;
};

#endif
