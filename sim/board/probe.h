// The debug probe: a loopback port that serves one OpenOCD at a time.
#ifndef BOARD_PROBE_H
#define BOARD_PROBE_H

#include <cstdint>
#include <string>

class Probe {
 public:
  Probe();
  virtual ~Probe() = default;
  int port() const { return port_; }
  int descriptor() const { return client_ >= 0 ? client_ : listener_; }
  virtual bool holds_reset() const { return false; }

  // Call when the descriptor is readable.
  void Serve();
  void Unplug();

  // Each would cross USB and back on a real probe.
  uint64_t round_trips = 0;

 private:
  // Returns the answers.
  virtual std::string Obey(const std::string& commands) = 0;
  virtual void AfterHangUp() = 0;
  void HangUp();

  int listener_, client_ = -1, port_;
};

#endif
