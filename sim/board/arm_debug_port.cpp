#include "arm_debug_port.h"

namespace {
constexpr uint32_t kAbortScan = 0x8, kPortScan = 0xA, kAccessPortScan = 0xB, kScanDone = 2;
constexpr uint32_t kIdOrAbort = 0x0, kControl = 0x4, kSelect = 0x8, kReadBuffer = 0xC;
constexpr uint32_t kClearError = Bit(2), kStickyError = Bit(5);
// Each is acknowledged in the bit above.
constexpr uint32_t kPowerRequests = Bit(28) | Bit(30);
constexpr uint32_t kCsw = 0x00, kTar = 0x04, kDrw = 0x0C, kBanked = 0x10, kIdr = 0xFC;
constexpr uint32_t kIncrement = Bit(4), kPacked = Bit(5), kDeviceEnabled = Bit(6);
constexpr uint32_t kAhb3Port = 0x24770011, kAhb5Port = 0x34770008;
// Version 6 has a flat space of addresses. These are the RP2350's.
constexpr uint32_t kAddressBits = 32, kFirstCoresPort = 0x2D00, kRescueControl = 0x80000;
}  // namespace

bool ArmDebugPort::Transfer(bool access_port, bool read, uint32_t offset, uint32_t& value) {
  if (!access_port) {
    if (read) value = ReadPort(offset);
    if (!read) WritePort(offset, value);
    return true;
  }
  if (sticky_error_ || (control_ & kPowerRequests) != kPowerRequests) return false;
  const uint32_t address = (select_ & ~0xFu) | offset;
  if (read) value = 0;
  if ((address & ~0xFFu) == (IsVersion6() ? kFirstCoresPort : 0)) {
    sticky_error_ = !AccessMemoryPort(read, address & 0xFF, value);
  } else if (IsVersion6() && address == kRescueControl && !read) {
    if (rescuing_ && !value) reset_chip_();
    rescuing_ = value & Bit(31);
  }
  return !sticky_error_;
}

std::optional<DebugTap::Scan> ArmDebugPort::Capture(uint32_t instruction) {
  if (instruction != kAbortScan && instruction != kPortScan && instruction != kAccessPortScan) {
    return std::nullopt;
  }
  return Scan{uint64_t{last_read_} << 3 | kScanDone, 35};
}

// On JTAG, the value of a read comes with the next scan, and an error shows only in the status.
void ArmDebugPort::Update(uint32_t instruction, uint64_t scan) {
  if (instruction != kPortScan && instruction != kAccessPortScan) return;
  const bool read = scan & 1;
  const uint32_t offset = (scan & 6) << 1;
  uint32_t value = static_cast<uint32_t>(scan >> 3);
  if (instruction == kPortScan && !read && offset == kControl && value & kStickyError) {
    sticky_error_ = false;
  }
  Transfer(instruction == kAccessPortScan, read, offset, value);
  if (read) last_read_ = value;
}

uint32_t ArmDebugPort::ReadPort(uint32_t offset) const {
  const uint32_t bank = select_ & 0xF;
  if (offset == kIdOrAbort) return IsVersion6() && bank == 1 ? kAddressBits : traits_.port_id;
  if (offset == kReadBuffer || offset == kSelect) return 0;
  if (bank) return bank == 2 ? traits_.target_id : 0;
  return control_ | (control_ & kPowerRequests) << 1 | (sticky_error_ ? kStickyError : 0);
}

void ArmDebugPort::WritePort(uint32_t offset, uint32_t value) {
  if (offset == kIdOrAbort && value & kClearError) sticky_error_ = false;
  if (offset == kControl && !(select_ & 0xF)) control_ = value & (kPowerRequests | 1);
  if (offset == kSelect) select_ = value;
}

bool ArmDebugPort::AccessMemoryPort(bool read, uint32_t offset, uint32_t& value) {
  if (offset == kDrw) {
    const uint32_t address = address_, size = 1 << Field(csw_, 1, 0);
    if (csw_ & kIncrement) address_ += size;
    return AccessMemory(read, address, size, value);
  }
  if ((offset & ~0xFu) == kBanked) {
    return AccessMemory(read, (address_ & ~0xFu) | (offset & 0xF), 4, value);
  }
  if (read) {
    if (offset == kCsw) value = csw_ | kDeviceEnabled;
    if (offset == kTar) value = address_;
    if (offset == kIdr) value = IsVersion6() ? kAhb5Port : kAhb3Port;
  } else {
    if (offset == kCsw) csw_ = value & ~kPacked;
    if (offset == kTar) address_ = value;
  }
  return true;
}

// Each byte travels in its own lane of the word.
bool ArmDebugPort::AccessMemory(bool read, uint32_t address, uint32_t size, uint32_t& value) {
  const uint32_t shift = 8 * (address % 4);
  if (!read) return bus_.Store(address, size, value >> shift);
  const std::optional<uint32_t> loaded = bus_.Load(address, size);
  value = loaded.value_or(0) << shift;
  return loaded.has_value();
}
