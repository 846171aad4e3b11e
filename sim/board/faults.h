// The faults that a test has asked for. lwcbench/boards/virtual.py checks their spelling.
#ifndef BOARD_FAULTS_H
#define BOARD_FAULTS_H

#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

constexpr uint8_t kGarbledBit = 0x10;

class Faults {
 public:
  std::optional<uint32_t> idcode;
  bool no_crystal = false, no_pll = false, no_halt = false, no_esp32 = false, slow_flash = false;

  // What a counter makes of this many cycles.
  uint64_t Counted(uint64_t cycles) const { return cycles * counter_rate_; }

  // Takes "KIND NUMBER ALWAYS", with the last two in decimal.
  void Add(const std::string& description) {
    std::string kind;
    uint64_t number = 0;
    bool always = false;
    std::istringstream(description) >> kind >> number >> always;
    if (kind == "idcode") {
      idcode = static_cast<uint32_t>(number);
    } else if (kind == "no-crystal") {
      no_crystal = true;
    } else if (kind == "no-pll") {
      no_pll = true;
    } else if (kind == "no-halt") {
      no_halt = true;
    } else if (kind == "no-esp32") {
      no_esp32 = true;
    } else if (kind == "slow-flash") {
      slow_flash = true;
    } else if (kind == "no-counter") {
      counter_rate_ = 0;
    } else if (kind == "fast-counter") {
      counter_rate_ = 1024;
    } else {
      countdowns_.push_back({kind, number, number, always});
    }
  }

  void CountByte(bool towards_board) {
    for (Countdown& countdown : countdowns_) {
      const bool counts = (countdown.kind == "garble-in") == towards_board;
      if (counts && countdown.left.value_or(0) > 0) --*countdown.left;
    }
  }

  // True once for each countdown of this kind that has run out.
  bool Strikes(const char* kind) {
    for (Countdown& countdown : countdowns_) {
      if (countdown.left == 0u && countdown.kind == kind) {
        countdown.left.reset();
        return true;
      }
    }
    return false;
  }

  void Rearm() {
    for (Countdown& countdown : countdowns_) {
      if (countdown.always) countdown.left = countdown.bytes;
    }
  }

 private:
  struct Countdown {
    std::string kind;
    uint64_t bytes;
    std::optional<uint64_t> left;
    bool always;
  };
  std::vector<Countdown> countdowns_;
  uint64_t counter_rate_ = 1;
};

#endif
