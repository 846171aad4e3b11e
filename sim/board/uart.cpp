#include "uart.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace {
constexpr double kBaud = 115200;
constexpr double kByteSeconds = 10 / kBaud;
constexpr double kBaudTolerance = 0.03;
constexpr int kPollsThatMeanWaiting = 3;
}  // namespace

void Uart::Reset() {
  received_.clear();
  departures_.clear();
  overrun = waiting_ = false;
  repeated_polls_ = 0;
}

void Uart::PutOnLine(const std::string& bytes_from_host) {
  // The host sees a byte as soon as it is written, but cannot answer before it has really left.
  double time = departures_.empty() ? now_ : departures_.back();
  if (!arrivals_.empty()) time = std::max(time, arrivals_.back().time);
  for (const uint8_t byte : bytes_from_host) arrivals_.push_back({time += kByteSeconds, byte});
}

void Uart::AdvanceTo(double now, Setup setup) {
  now_ = now;
  setup_ = setup;
  while (!departures_.empty() && departures_.front() <= now) departures_.pop_front();
  for (; !arrivals_.empty() && arrivals_.front().time <= now; arrivals_.pop_front()) {
    if (!setup.receives) continue;
    if (received_.size() < receive_bytes_) {
      received_.push_back(AcrossLine(arrivals_.front().byte));
    } else {
      overrun = true;
      overruns++;
    }
  }
}

uint8_t Uart::Read() {
  repeated_polls_ = 0;
  overrun = false;
  if (received_.empty()) return 0;
  const uint8_t byte = received_.front();
  received_.pop_front();
  return byte;
}

int Uart::Unsent() const { return static_cast<int>(departures_.size()); }

void Uart::Write(uint8_t byte) {
  repeated_polls_ = 0;
  if (TransmitterFull()) return;
  departures_.push_back((departures_.empty() ? now_ : departures_.back()) + kByteSeconds);
  if (setup_.transmits) port_.SendFromFirmware(AcrossLine(byte));
}

uint32_t Uart::Polled(uint32_t status) {
  waiting_ = status == last_status_ && repeated_polls_ == kPollsThatMeanWaiting;
  if (!waiting_) repeated_polls_ = status == last_status_ ? repeated_polls_ + 1 : 0;
  last_status_ = status;
  return status;
}

bool Uart::TakeWaiting() { return std::exchange(waiting_, false); }

std::optional<double> Uart::SecondsToNextEvent() const {
  double time = INFINITY;
  if (!arrivals_.empty()) time = arrivals_.front().time;
  if (!departures_.empty()) time = std::min(time, departures_.front());
  return std::isinf(time) ? std::nullopt : std::optional(time - now_);
}

uint8_t Uart::AcrossLine(uint8_t byte) const {
  return std::abs(setup_.baud / kBaud - 1) <= kBaudTolerance ? byte : Misframed(byte);
}
