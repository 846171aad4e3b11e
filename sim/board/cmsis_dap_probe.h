// An SWD probe that speaks CMSIS-DAP over TCP, in packets as small as a Debug Probe's on USB.
#ifndef BOARD_CMSIS_DAP_PROBE_H
#define BOARD_CMSIS_DAP_PROBE_H

#include <utility>

#include "arm_debug_port.h"
#include "probe.h"

class CmsisDapProbe : public Probe {
 public:
  CmsisDapProbe(ArmDebugPort& port, std::function<void()> after_transfer)
      : port_(port), after_transfer_(std::move(after_transfer)) {}

 private:
  enum Command { kInfo = 0x00, kConnect = 0x02, kTransfer = 0x05, kTransferBlock = 0x06 };
  enum Info { kCapabilities = 0xF0, kPacketCount = 0xFE, kPacketSize = 0xFF };
  static constexpr uint32_t kSwd = 1, kAnswerOk = 1, kAnswerFault = 4, kPacketBytes = 64;
  static constexpr size_t kHeaderBytes = 8;

  static std::string Bytes(uint32_t value, int count) {
    std::string bytes;
    for (; count; count--, value >>= 8) bytes += static_cast<char>(value);
    return bytes;
  }

  uint32_t Take(int count) {
    uint32_t value = 0;
    for (int i = 0; i < count; i++) value |= uint32_t{uint8_t(packet_.at(next_++))} << 8 * i;
    return value;
  }

  // Each packet has a header: "DAP", a zero, its length in 16 bits, its direction, and a zero.
  std::string Obey(const std::string& commands) override {
    std::string answers;
    for (received_ += commands; received_.size() >= kHeaderBytes;) {
      const size_t length = uint8_t(received_[4]) | uint8_t(received_[5]) << 8;
      if (received_.size() < kHeaderBytes + length) break;
      packet_ = received_.substr(kHeaderBytes, length);
      next_ = 0;
      const uint32_t command = Take(1);
      const std::string answer = Bytes(command, 1) + Answer(command);
      answers += received_.substr(0, 4) + Bytes(answer.size(), 2) + Bytes(2, 2) + answer;
      received_.erase(0, kHeaderBytes + length);
      round_trips++;
    }
    return answers;
  }

  void AfterHangUp() override { received_.clear(); }

  // The commands for clocks, LEDs and sequences of bits all succeed and do nothing.
  std::string Answer(uint32_t command) {
    if (command == kTransfer || command == kTransferBlock)
      return Transfer(command == kTransferBlock);
    if (command == kConnect) return Bytes(kSwd, 1);
    const uint32_t item = command == kInfo ? Take(1) : 0;
    if (item == kCapabilities) return Bytes(1, 1) + Bytes(kSwd, 1);
    if (item == kPacketCount) return Bytes(1, 1) + Bytes(1, 1);
    if (item == kPacketSize) return Bytes(2, 1) + Bytes(kPacketBytes, 2);
    return Bytes(0, 1);
  }

  // A block has one request for all of its words.
  std::string Transfer(bool block) {
    const int count_bytes = block ? 2 : 1;
    Take(1);  // the position in a JTAG chain
    const uint32_t count = Take(count_bytes), shared_request = block ? Take(1) : 0;
    uint32_t done = 0;
    std::string words;
    for (; done < count; done++) {
      const uint32_t request = block ? shared_request : Take(1);
      const bool read = request & 2;
      uint32_t value = read ? 0 : Take(4);
      if (!port_.Transfer(request & 1, read, request & 0xC, value)) break;
      after_transfer_();
      if (read) words += Bytes(value, 4);
    }
    return Bytes(done, count_bytes) + Bytes(done == count ? kAnswerOk : kAnswerFault, 1) + words;
  }

  ArmDebugPort& port_;
  std::function<void()> after_transfer_;
  std::string received_, packet_;
  size_t next_ = 0;
};

#endif
