// The JTAG TAPs of a chip. The first is the debug transport; any other only has an IDCODE.
#ifndef BOARD_SCAN_CHAIN_H
#define BOARD_SCAN_CHAIN_H

#include "debug_module.h"

class ScanChain {
 public:
  ScanChain(DebugModule& debug, const Traits& traits, const Faults& faults)
      : debug_(debug), faults_(faults) {
    for (const uint32_t idcode : traits.idcodes) taps_.push_back({idcode});
  }

  bool Tdo() const { return taps_[0].shift & 1; }

  void Reset() {
    state_ = kReset;
    for (Tap& tap : taps_) tap.instruction = kIdcode;
  }

  void RisingEdge(bool tms, bool tdi) {
    if (state_ == kShiftDr || state_ == kShiftIr) Shift(tdi);
    state_ = kNext[state_][tms];
    if (state_ == kReset) Reset();
    if (state_ == kUpdateDr && taps_[0].instruction == kDmi) AccessDebugModule(taps_[0].shift);
    for (Tap& tap : taps_) {
      if (state_ == kCaptureDr) CaptureData(tap);
      if (state_ == kCaptureIr) tap.Capture(1, kInstructionBits);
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
  static constexpr uint32_t kIdcode = 0x01, kDtmcs = 0x10, kDmi = 0x11;
  static constexpr int kInstructionBits = 5, kAddressBits = 7;

  struct Tap {
    uint32_t idcode, instruction = kIdcode;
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
    if (tap.instruction == kIdcode) {
      tap.Capture(is_cpu ? faults_.idcode.value_or(tap.idcode) : tap.idcode, 32);
    } else if (is_cpu && tap.instruction == kDtmcs) {
      tap.Capture(kAddressBits << 4 | 1, 32);
    } else if (is_cpu && tap.instruction == kDmi) {
      tap.Capture(result_, kAddressBits + 34);
    } else {
      tap.Capture(0, 1);
    }
  }

  void AccessDebugModule(uint64_t request) {
    enum Operation { kRead = 1, kWrite = 2 };
    const uint32_t address = static_cast<uint32_t>(request >> 34);
    if ((request & 3) == kRead) {
      result_ = uint64_t{address} << 34 | uint64_t{debug_.Read(address)} << 2;
    } else if ((request & 3) == kWrite) {
      debug_.Write(address, static_cast<uint32_t>(request >> 2));
    }
  }

  DebugModule& debug_;
  const Faults& faults_;
  std::vector<Tap> taps_;
  State state_ = kReset;
  uint64_t result_ = 0;
};

#endif
