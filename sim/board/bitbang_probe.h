// A JTAG probe that speaks OpenOCD's remote_bitbang protocol.
#ifndef BOARD_BITBANG_PROBE_H
#define BOARD_BITBANG_PROBE_H

#include <functional>

#include "probe.h"
#include "scan_chain.h"

class BitbangProbe : public Probe {
 public:
  // `after_edge` runs after each clock, so that a reset takes effect before the next scan.
  BitbangProbe(ScanChain chain, std::function<void()> reset_system,
               std::function<void()> after_edge)
      : chain_(std::move(chain)),
        reset_system_(std::move(reset_system)),
        after_edge_(std::move(after_edge)) {}

  bool holds_reset() const override { return srst_; }

 private:
  // A client that quits also closes its socket.
  std::string Obey(const std::string& commands) override {
    std::string answers;
    for (const char command : commands) {
      if (command >= '0' && command <= '7') {
        const bool tck = command & 4;
        if (tck && !tck_) {
          chain_.RisingEdge(command & 2, command & 1);
          after_edge_();
        }
        tck_ = tck;
      } else if (command == 'R') {
        answers += chain_.Tdo() ? '1' : '0';
      } else if (command >= 'r' && command <= 'u') {
        if ((command - 'r') & 2) chain_.Reset();
        SetSrst((command - 'r') & 1);
      } else if (command == 'B') {
        round_trips++;  // OpenOCD lights the LED for each queue of scans
      }
    }
    return answers;
  }

  void AfterHangUp() override { SetSrst(false); }

  void SetSrst(bool asserted) {
    if (srst_ && !asserted) reset_system_();
    srst_ = asserted;
  }

  ScanChain chain_;
  std::function<void()> reset_system_, after_edge_;
  bool tck_ = false, srst_ = false;
};

#endif
