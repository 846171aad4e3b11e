// The JTAG TAPs of a chip. The first leads to the debug logic; any other only has an IDCODE.
#ifndef BOARD_SCAN_CHAIN_H
#define BOARD_SCAN_CHAIN_H

#include "chip.h"

class DebugTap {
 public:
  struct Scan {
    uint64_t value;
    int bits;
  };

  DebugTap(int instruction_bits, uint32_t idcode_instruction)
      : instruction_bits(instruction_bits), idcode_instruction(idcode_instruction) {}
  virtual ~DebugTap() = default;
  // Nothing, if the instruction selects none of its registers.
  virtual std::optional<Scan> Capture(uint32_t instruction) = 0;
  virtual void Update(uint32_t instruction, uint64_t value) = 0;

  const int instruction_bits;
  const uint32_t idcode_instruction;
};

class ScanChain {
 public:
  ScanChain(DebugTap& debug, const Traits& traits, const Faults& faults)
      : debug_(debug), faults_(faults), is_arm_(traits.arm) {
    for (const uint32_t idcode : traits.idcodes) taps_.push_back({idcode});
    taps_[0].instruction_bits = debug.instruction_bits;
    taps_[0].idcode_instruction = debug.idcode_instruction;
    Reset();
  }

  bool Tdo() const { return taps_[0].shift & 1; }

  void Reset() {
    state_ = kReset;
    for (Tap& tap : taps_) tap.instruction = tap.idcode_instruction;
  }

  void RisingEdge(bool tms, bool tdi) {
    if (state_ == kShiftDr || state_ == kShiftIr) Shift(tdi);
    state_ = kNext[state_][tms];
    if (state_ == kReset) Reset();
    if (state_ == kUpdateDr) debug_.Update(taps_[0].instruction, taps_[0].shift);
    for (Tap& tap : taps_) {
      if (state_ == kCaptureDr) CaptureData(tap);
      if (state_ == kCaptureIr) tap.Capture(1, tap.instruction_bits);
      if (state_ == kUpdateIr) tap.instruction = static_cast<uint32_t>(tap.shift);
    }
  }

 private:
  // clang-format off
  enum State {
    kReset, kIdle,
    kSelectDr, kCaptureDr, kShiftDr, kExit1Dr, kPauseDr, kExit2Dr, kUpdateDr,
    kSelectIr, kCaptureIr, kShiftIr, kExit1Ir, kPauseIr, kExit2Ir, kUpdateIr,
  };
  // By state, then by TMS.
  static constexpr State kNext[][2] = {
    {kIdle, kReset}, {kIdle, kSelectDr},
    {kCaptureDr, kSelectIr}, {kShiftDr, kExit1Dr}, {kShiftDr, kExit1Dr}, {kPauseDr, kUpdateDr},
    {kPauseDr, kExit2Dr}, {kShiftDr, kUpdateDr}, {kIdle, kSelectDr},
    {kCaptureIr, kReset}, {kShiftIr, kExit1Ir}, {kShiftIr, kExit1Ir}, {kPauseIr, kUpdateIr},
    {kPauseIr, kExit2Ir}, {kShiftIr, kUpdateIr}, {kIdle, kSelectDr},
  };
  // clang-format on

  struct Tap {
    uint32_t idcode, idcode_instruction = 1, instruction = 1;
    int instruction_bits = 5;
    uint64_t shift = 0;
    int length = 1;

    void Capture(uint64_t value, int bits) {
      shift = value;
      length = bits;
    }
  };

  void Shift(bool bit) {
    for (auto tap = taps_.rbegin(); tap != taps_.rend(); ++tap) {
      const bool out = tap->shift & 1;
      tap->shift = tap->shift >> 1 | uint64_t{bit} << (tap->length - 1);
      bit = out;
    }
  }

  void CaptureData(Tap& tap) {
    const bool is_cpu = &tap == &taps_[0];
    const std::optional<DebugTap::Scan> scan =
        is_cpu ? debug_.Capture(tap.instruction) : std::nullopt;
    if (scan) {
      tap.Capture(scan->value, scan->bits);
    } else if (tap.instruction == tap.idcode_instruction) {
      // Chips with an Arm core share their IDCODE, and differ in a register.
      tap.Capture(is_cpu && !is_arm_ ? faults_.idcode.value_or(tap.idcode) : tap.idcode, 32);
    } else {
      tap.Capture(0, 1);
    }
  }

  DebugTap& debug_;
  const Faults& faults_;
  const bool is_arm_;
  std::vector<Tap> taps_;
  State state_ = kReset;
};

#endif
