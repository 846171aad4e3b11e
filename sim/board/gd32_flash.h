// The GD32VF103's flash, option bytes and flash memory controller (FMC).
#ifndef BOARD_GD32_FLASH_H
#define BOARD_GD32_FLASH_H

#include <algorithm>
#include <array>
#include <cstring>

#include "chip.h"

class Gd32Flash {
 public:
  static constexpr uint32_t kBase = 0x08000000, kBytes = 128 * 1024;

  Gd32Flash(uint64_t& writes, uint64_t& option_writes)
      : writes_(writes), option_writes_(option_writes) {}

  void Reset() {
    control_ = kLock;
    status_ = page_address_ = last_key_ = 0;
  }

  std::optional<uint32_t> Read(uint32_t address) const {
    if (address - kOptions < options_.size()) {
      uint32_t word;
      std::memcpy(&word, &options_[address - kOptions], sizeof word);
      return word;
    }
    switch (address) {
      case kWaitStates:
        return 0;
      case kStatus:
        return status_;
      case kControl:
        return control_;
      case kAddress:
        return page_address_;
      case kOptionStatus:
        return 0x03FFFFFC;  // no read protection
      case kWriteProtection:
        return 0xFFFFFFFF;
      default:
        return std::nullopt;
    }
  }

  bool Write(uint32_t address, uint32_t size, uint32_t value) {
    if (address - kBase < kBytes) {
      return control_ & kProgram && Program(&bytes[address - kBase], size, value, writes_);
    }
    if (address - kOptions < options_.size()) {
      return control_ & kProgramOptions && control_ & kOptionsUnlocked &&
             Program(&options_[address - kOptions], size, value, option_writes_);
    }
    switch (address) {
      case kWaitStates:
        return true;
      case kKey:
        if (CompletesKey(value)) control_ &= ~kLock;
        return true;
      case kOptionKey:
        if (CompletesKey(value) && !(control_ & kLock)) control_ |= kOptionsUnlocked;
        return true;
      case kStatus:
        status_ &= ~value;
        return true;
      case kControl:
        if (!(control_ & kLock)) Control(value);
        return true;
      case kAddress:
        page_address_ = value;
        return true;
      default:
        return false;
    }
  }

  std::vector<uint8_t> bytes = std::vector<uint8_t>(kBytes, 0xFF);

 private:
  static constexpr uint32_t kOptions = 0x1FFFF800, kPageBytes = 1024;
  static constexpr uint32_t kWaitStates = 0x40022000, kKey = 0x40022004, kOptionKey = 0x40022008,
                            kStatus = 0x4002200C, kControl = 0x40022010, kAddress = 0x40022014,
                            kOptionStatus = 0x4002201C, kWriteProtection = 0x40022020;
  static constexpr uint32_t kProgram = Bit(0), kErasePage = Bit(1), kEraseAll = Bit(2),
                            kProgramOptions = Bit(4), kEraseOptions = Bit(5), kStart = Bit(6),
                            kLock = Bit(7), kOptionsUnlocked = Bit(9);
  static constexpr uint32_t kProgramError = Bit(2), kFinished = Bit(5);

  bool CompletesKey(uint32_t key) {
    const bool complete = last_key_ == 0x45670123 && key == 0xCDEF89AB;
    last_key_ = key;
    return complete;
  }

  void Control(uint32_t value) {
    // Software can clear the option lock's bit, but only the keys set it.
    control_ = value & ~kStart & (control_ | ~kOptionsUnlocked);
    if (!(value & kStart)) return;
    if (control_ & kEraseOptions && control_ & kOptionsUnlocked) {
      options_.fill(0xFF);
      option_writes_++;
    } else if (control_ & kEraseAll) {
      std::fill(bytes.begin(), bytes.end(), 0xFF);
      writes_++;
    } else if (control_ & kErasePage && page_address_ - kBase < kBytes) {
      std::fill_n(&bytes[(page_address_ - kBase) & ~(kPageBytes - 1)], kPageBytes, 0xFF);
      writes_++;
    }
    status_ |= kFinished;
  }

  bool Program(uint8_t* cell, uint32_t size, uint32_t value, uint64_t& count) {
    if (size == 1) return false;
    if (std::all_of(cell, cell + size, [](uint8_t byte) { return byte == 0xFF; })) {
      std::memcpy(cell, &value, size);
      count++;
      status_ |= kFinished;
    } else {
      status_ |= kProgramError;
    }
    return true;
  }

  uint64_t &writes_, &option_writes_;
  std::array<uint8_t, 16> options_ = {0xA5, 0x5A, 0xFF, 0, 0xFF, 0, 0xFF, 0,
                                      0xFF, 0,    0xFF, 0, 0xFF, 0, 0xFF, 0};
  uint32_t control_ = kLock, status_ = 0, page_address_ = 0, last_key_ = 0;
};

#endif
