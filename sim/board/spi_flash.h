// The HiFive1 Rev B's IS25LP032, with a stand-in for the bootloader in its first sector.
#ifndef BOARD_SPI_FLASH_H
#define BOARD_SPI_FLASH_H

#include <algorithm>
#include <cstdint>
#include <vector>

class SpiFlash {
 public:
  static constexpr uint32_t kBytes = 4 << 20, kSectorBytes = 64 << 10;

  SpiFlash(uint64_t& writes, uint64_t& bootloader_writes)
      : writes_(writes), bootloader_writes_(bootloader_writes) {
    std::fill_n(bytes.begin(), kSectorBytes, kBootloaderByte);
  }

  bool BootloaderIsIntact() const {
    return std::count(&bytes[0], &bytes[kSectorBytes], kBootloaderByte) == kSectorBytes;
  }

  uint8_t Exchange(uint8_t byte) {
    static constexpr uint8_t kId[] = {0x9D, 0x60, 0x16};
    const size_t position = command_.size();
    command_.push_back(byte);
    if (position > 0 && command_[0] == kReadId) return kId[(position - 1) % sizeof kId];
    if (position > 0 && command_[0] == kReadStatus) return write_enabled_ << 1;
    if (position > 3 && command_[0] == kRead) return bytes[(Address() + position - 4) % kBytes];
    return 0xFF;
  }

  // Commands that change anything take effect when chip select rises.
  void Deselect() {
    if (command_.empty()) return;
    const uint8_t code = command_[0];
    if (code == kWriteEnable) {
      write_enabled_ = true;
    } else if (write_enabled_ && code == kEraseChip) {
      std::fill(bytes.begin(), bytes.end(), 0xFF);
      FinishWrite(0);
    } else if (write_enabled_ && code == kEraseSector && command_.size() == 4) {
      std::fill_n(&bytes[Address() & ~(kSectorBytes - 1)], kSectorBytes, 0xFF);
      FinishWrite(Address());
    } else if (write_enabled_ && code == kProgramPage && command_.size() > 4) {
      uint8_t* page = &bytes[Address() & ~0xFFu];
      for (size_t i = 4; i < command_.size(); i++) page[(Address() + i - 4) & 0xFF] &= command_[i];
      FinishWrite(Address());
    }
    command_.clear();
  }

  std::vector<uint8_t> bytes = std::vector<uint8_t>(kBytes, 0xFF);

 private:
  static constexpr uint8_t kProgramPage = 0x02, kRead = 0x03, kReadStatus = 0x05,
                           kWriteEnable = 0x06, kReadId = 0x9F, kEraseChip = 0xC7,
                           kEraseSector = 0xD8;
  static constexpr uint8_t kBootloaderByte = 0xB1;

  uint32_t Address() const { return (command_[1] << 16 | command_[2] << 8 | command_[3]) % kBytes; }

  void FinishWrite(uint32_t address) {
    write_enabled_ = false;
    writes_++;
    if (address < kSectorBytes) bootloader_writes_++;
  }

  uint64_t &writes_, &bootloader_writes_;
  std::vector<uint8_t> command_;
  bool write_enabled_ = false;
};

#endif
