// What the two chips' UARTs share: buffers, and bytes that take simulated time on the line.
#ifndef BOARD_UART_H
#define BOARD_UART_H

#include <deque>
#include <optional>

#include "serial_port.h"

class Uart {
 public:
  // What the clock, pin and control registers add up to.
  struct Setup {
    double baud;
    bool transmits, receives;
  };

  Uart(SerialPort& port, size_t receive_bytes, int transmit_bytes)
      : port_(port), receive_bytes_(receive_bytes), transmit_bytes_(transmit_bytes) {}

  void Reset();
  void PutOnLine(const std::string& bytes_from_host);
  // The setup is taken to have held since the previous call.
  void AdvanceTo(double now, Setup setup);

  bool HasByte() const { return !received_.empty(); }
  uint8_t Read();
  // Includes the byte in the shift register.
  int Unsent() const;
  bool TransmitterFull() const { return Unsent() > transmit_bytes_; }
  void Write(uint8_t byte);

  // Status reads go through here, so that waiting costs no host time.
  uint32_t Polled(uint32_t status);
  // True once after each poll that repeats several before it.
  bool TakeWaiting();
  std::optional<double> SecondsToNextEvent() const;

  bool overrun = false;
  uint64_t overruns = 0;

 private:
  struct Arrival {
    double time;
    uint8_t byte;
  };
  uint8_t AcrossLine(uint8_t byte) const;

  SerialPort& port_;
  const size_t receive_bytes_;
  const int transmit_bytes_;
  Setup setup_ = {};
  double now_ = 0;
  std::deque<Arrival> arrivals_;
  std::deque<double> departures_;
  std::deque<uint8_t> received_;
  uint32_t last_status_ = 0;
  int repeated_polls_ = 0;
  bool waiting_ = false;
};

#endif
