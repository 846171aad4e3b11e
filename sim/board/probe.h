// The debug probe: OpenOCD's remote_bitbang protocol on a loopback port, one client at a time.
#ifndef BOARD_PROBE_H
#define BOARD_PROBE_H

#include "scan_chain.h"

class Probe {
 public:
  // `after_edge` runs after each clock, so that a reset takes effect before the next scan.
  Probe(ScanChain& chain, std::function<void()> reset_system, std::function<void()> after_edge);
  int port() const { return port_; }
  int descriptor() const { return client_ >= 0 ? client_ : listener_; }
  bool holds_reset() const { return srst_; }

  // Call when the descriptor is readable.
  void Serve();
  void Unplug();

 private:
  void Obey(char command, std::string& answers);
  void SetSrst(bool asserted);
  void HangUp();

  ScanChain& chain_;
  std::function<void()> reset_system_, after_edge_;
  int listener_, client_ = -1, port_;
  bool tck_ = false, srst_ = false;
};

#endif
