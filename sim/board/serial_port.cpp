#include "serial_port.h"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include "system_call.h"

SerialPort::SerialPort(Faults& faults) : faults_(faults) {
  master_ = Must(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK), "opening a pseudo-terminal");
  Must(grantpt(master_), "grantpt");
  Must(unlockpt(master_), "unlockpt");
  path_ = ptsname(master_);
  // Held for good: hosts may come and go, and after an unplug no other terminal takes the name.
  slave_ = Must(open(path_.c_str(), O_RDWR | O_NOCTTY), path_.c_str());
  termios settings;
  Must(tcgetattr(slave_, &settings), "tcgetattr");
  cfmakeraw(&settings);
  cfsetspeed(&settings, B115200);
  Must(tcsetattr(slave_, TCSANOW, &settings), "tcsetattr");
}

void SerialPort::SendFromFirmware(uint8_t byte) {
  if (faults_.Strikes("silent")) silent_ = true;
  if (faults_.Strikes("garble")) byte ^= kGarbledBit;
  if (!silent_) output_ += static_cast<char>(byte);
  faults_.CountByte(false);
}

void SerialPort::Flush() {
  if (output_.empty()) return;
  MisframeUnlessHostIsAt115200(output_);
  // There is no flow control: what the host has no room for is lost.
  [[maybe_unused]] const ssize_t written = write(master_, output_.data(), output_.size());
  output_.clear();
}

std::string SerialPort::Receive() {
  char buffer[4096];
  const ssize_t count = read(master_, buffer, sizeof buffer);
  std::string bytes(buffer, count > 0 ? count : 0);
  for (char& byte : bytes) {
    if (faults_.Strikes("garble-in")) byte ^= kGarbledBit;
    faults_.CountByte(true);
  }
  MisframeUnlessHostIsAt115200(bytes);
  return bytes;
}

void SerialPort::Unplug() {
  Flush();
  close(master_);
  master_ = -1;
}

void SerialPort::MisframeUnlessHostIsAt115200(std::string& bytes) const {
  termios settings;
  if (tcgetattr(slave_, &settings) == 0 && cfgetospeed(&settings) == B115200) return;
  for (char& byte : bytes) byte = static_cast<char>(Misframed(byte));
}
