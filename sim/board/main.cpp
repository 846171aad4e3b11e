// A virtual board. docs/boards.md says what it models.
//
//   board CHIP [FAULT ...]
//
// It prints its JTAG port and the path of its serial port. Each line of standard input is a
// fault, or empty, and is answered with a line of counters. It ends when that input does.
#include <poll.h>
#include <unistd.h>

#include <chrono>
#include <iostream>

#include "probe.h"

namespace {

constexpr uint64_t kInstructionsPerTurn = 50000;
constexpr int kIdleMilliseconds = 25;

using ChipMaker = decltype(&MakeGd32vf103);

class Board {
 public:
  Board(ChipMaker make_chip, Faults faults)
      : faults_(std::move(faults)), chip_(make_chip(port_, faults_)) {
    chip_->Reset();
    hart_.Reset();
  }

  void Run() {
    std::cout << probe_.port() << ' ' << port_.path() << std::endl;
    for (;;) {
      const bool busy = RunFirmware();
      port_.Flush();
      pollfd inputs[] = {{STDIN_FILENO, POLLIN, 0},
                         {probe_.descriptor(), POLLIN, 0},
                         {port_.descriptor(), POLLIN, 0}};
      const auto before = std::chrono::steady_clock::now();
      poll(inputs, std::size(inputs), busy ? 0 : kIdleMilliseconds);
      const std::chrono::duration<double> slept = std::chrono::steady_clock::now() - before;
      if (!busy) hart_.Wait(slept.count());

      if (inputs[2].revents) chip_->uart.PutOnLine(port_.Receive());
      if (inputs[1].revents) probe_.Serve();
      if (inputs[0].revents && !ServeParent()) return;
    }
  }

 private:
  // False if the board has nothing to do until something happens outside.
  bool RunFirmware() {
    for (uint64_t total = 0; total < kInstructionsPerTurn;) {
      if (unplugged_ || probe_.holds_reset()) return false;
      const uint64_t executed = hart_.Run(kInstructionsPerTurn);
      ResetIfChipAsks();
      Misbehave();
      if (!executed) return false;
      total += executed;
      instructions_ += executed;
      if (chip_->uart.TakeWaiting()) {
        const std::optional<double> seconds = chip_->uart.SecondsToNextEvent();
        if (!seconds) return false;
        hart_.Wait(*seconds);
      }
    }
    return true;
  }

  void Misbehave() {
    if (faults_.Strikes("reset")) Reset();
    if (faults_.Strikes("unplug") && !unplugged_) {
      unplugged_ = true;
      port_.Unplug();
      probe_.Unplug();
    }
  }

  void ResetIfChipAsks() {
    if (chip_->wants_reset) Reset();
  }

  void Reset() {
    resets_++;
    chip_->wants_reset = false;
    chip_->Reset();
    chip_->uart.Reset();
    hart_.Reset();
    debug_.AfterSystemReset();
    port_.EndSilence();
    faults_.Rearm();
  }

  bool ServeParent() {
    char character;
    if (read(STDIN_FILENO, &character, 1) != 1) return false;
    if (character != '\n') {
      request_ += character;
      return true;
    }
    if (!request_.empty()) faults_.Add(request_);
    request_.clear();
    Misbehave();
    std::cout << "flash_writes=" << chip_->flash_writes
              << " protected_writes=" << chip_->protected_writes << " resets=" << resets_
              << " overruns=" << chip_->uart.overruns << " instructions=" << instructions_
              << " traps=" << hart_.traps << " flash_loads=" << hart_.flash_loads
              << " cache_misses=" << hart_.cache_misses << " timed_misses=" << hart_.timed_misses
              << " halted=" << hart_.halted()
              << " core_hertz=" << static_cast<uint64_t>(chip_->CoreHertz()) << std::endl;
    return true;
  }

  Faults faults_;
  SerialPort port_{faults_};
  std::unique_ptr<Chip> chip_;
  Hart hart_{*chip_};
  DebugModule debug_{hart_, chip_->traits, faults_, [this] { Reset(); }};
  ScanChain chain_{debug_, chip_->traits, faults_};
  Probe probe_{chain_, [this] { Reset(); }, [this] { ResetIfChipAsks(); }};
  std::string request_;
  uint64_t resets_ = 0, instructions_ = 0;
  bool unplugged_ = false;
};

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string, ChipMaker> chips = {{"gd32vf103", MakeGd32vf103},
                                                  {"fe310-g002", MakeFe310G002}};
  if (argc < 2 || !chips.count(argv[1])) {
    std::cerr << "usage: " << argv[0] << " gd32vf103|fe310-g002 [FAULT ...]\n";
    return EXIT_FAILURE;
  }
  Faults faults;
  for (int i = 2; i < argc; i++) faults.Add(argv[i]);
  Board(chips.at(argv[1]), faults).Run();
}
