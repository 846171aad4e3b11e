// The control and status registers, which are the chip's and not Unicorn's.
#ifndef BOARD_CSRS_H
#define BOARD_CSRS_H

#include "chip.h"

class Csrs {
 public:
  static constexpr uint32_t kMstatus = 0x300, kMisa = 0x301, kMie = 0x304, kMtvec = 0x305,
                            kMcountinhibit = 0x320, kMscratch = 0x340, kMepc = 0x341,
                            kMcause = 0x342, kMtval = 0x343, kMip = 0x344, kTselect = 0x7A0,
                            kTdata1 = 0x7A1, kDcsr = 0x7B0, kDpc = 0x7B1, kDscratch = 0x7B2,
                            kMcycle = 0xB00, kMinstret = 0xB02, kMhartid = 0xF14;

  explicit Csrs(const Traits& traits) : traits_(traits) {}

  void Reset() {
    values_ = traits_.extra_csrs;
    for (uint32_t number : {kMie, kMtvec, kMscratch, kMepc, kMcause, kMtval, kMip, kTselect,
                            kTdata1, kDpc, kDscratch, kMhartid}) {
      values_[number] = 0;
    }
    for (uint32_t counter : {kMcycle, kMinstret}) values_[counter] = values_[counter + kHigh] = 0;
    values_[kMstatus] = 3 << 11;
    values_[kMisa] = traits_.misa;
    values_[kDcsr] = 4 << 28 | 3;
  }

  uint32_t& operator[](uint32_t number) { return values_.at(number); }

  // Nothing, if this is an illegal instruction.
  std::optional<uint32_t> Read(uint32_t number, bool debugging) const {
    if (number >> 4 == kDcsr >> 4 && !debugging) return std::nullopt;
    if (number >> 8 == kMcycle >> 8 && traits_.has_performance_counter) return std::nullopt;
    if (number >> 8 == 0xC && traits_.has_cycle_csr) number -= 0x100;
    const auto found = values_.find(number);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
  }

  bool Write(uint32_t number, uint32_t value) {
    const bool read_only = number >> 10 == 3;
    const bool fixed = number == kMisa || number == kTselect || number == kTdata1;
    if (!read_only && !fixed) values_.at(number) = value;
    return !read_only;
  }

  void Count(uint32_t counter, uint64_t amount) {
    if (traits_.has_performance_counter && counter == kMcycle) return CountPerformance(amount);
    if (Read(kMcountinhibit, false).value_or(0) & Bit(counter - kMcycle)) return;
    uint32_t &low = values_[counter], &high = values_[counter + kHigh];
    const uint64_t total = (uint64_t{high} << 32 | low) + amount;
    low = static_cast<uint32_t>(total);
    high = static_cast<uint32_t>(total >> 32);
  }

 private:
  static constexpr uint32_t kHigh = 0x80, kPerformanceEvents = 0x7E0, kPerformanceMode = 0x7E1,
                            kPerformanceCount = 0x7E2;

  void CountPerformance(uint64_t cycles) {
    if (!(values_[kPerformanceEvents] & values_[kPerformanceMode] & 1)) return;
    const uint64_t total = values_[kPerformanceCount] + cycles;
    const bool saturates = values_[kPerformanceMode] & 2 && total > UINT32_MAX;
    values_[kPerformanceCount] = saturates ? UINT32_MAX : static_cast<uint32_t>(total);
  }

  const Traits& traits_;
  std::map<uint32_t, uint32_t> values_;
};

#endif
