// The host's end of the serial line: a pseudo-terminal, and the faults of the cable.
#ifndef BOARD_SERIAL_PORT_H
#define BOARD_SERIAL_PORT_H

#include <string>

#include "faults.h"

// What a byte becomes between two ends that disagree on the baud rate.
inline uint8_t Misframed(uint8_t byte) { return static_cast<uint8_t>(byte << 1 | 0x80); }

class SerialPort {
 public:
  explicit SerialPort(Faults& faults);
  const std::string& path() const { return path_; }
  int descriptor() const { return master_; }

  void SendFromFirmware(uint8_t byte);
  void SendFromBootloader(const std::string& text) { output_ += text; }
  void Flush();
  std::string Receive();
  void EndSilence() { silent_ = false; }
  void Unplug();

 private:
  void MisframeUnlessHostIsAt115200(std::string& bytes) const;

  Faults& faults_;
  int master_, slave_;
  std::string path_, output_;
  bool silent_ = false;
};

#endif
