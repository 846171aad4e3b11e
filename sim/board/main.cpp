// A virtual board. docs/boards.md says what it models.
//
//   board CHIP [FAULT ...]
//
// It prints the port of its probe and the path of its serial port. Each line of standard input is a
// fault, or empty, and is answered with a line of counters. It ends when that input does.
#include <poll.h>
#include <unistd.h>

#include <chrono>
#include <iostream>

#include "bitbang_probe.h"
#include "cmsis_dap_probe.h"
#include "cortex_m.h"
#include "debug_module.h"

namespace {

constexpr uint64_t kInstructionsPerTurn = 50000;
constexpr int kIdleMilliseconds = 25;

using ChipMaker = decltype(&MakeGd32vf103);

class Board {
 public:
  Board(ChipMaker make_chip, Faults faults)
      : faults_(std::move(faults)), chip_(make_chip(port_, faults_)) {
    Assemble();
    chip_->Reset();
    core_->Reset();
  }

  void Run() {
    std::cout << probe_->port() << ' ' << port_.path() << std::endl;
    for (;;) {
      const bool busy = RunFirmware();
      port_.Flush();
      pollfd inputs[] = {{STDIN_FILENO, POLLIN, 0},
                         {probe_->descriptor(), POLLIN, 0},
                         {port_.descriptor(), POLLIN, 0}};
      const auto before = std::chrono::steady_clock::now();
      poll(inputs, std::size(inputs), busy ? 0 : kIdleMilliseconds);
      const std::chrono::duration<double> slept = std::chrono::steady_clock::now() - before;
      if (!busy) core_->Wait(slept.count());

      if (inputs[2].revents) chip_->uart.PutOnLine(port_.Receive());
      if (inputs[1].revents) ServeProbe();
      if (inputs[0].revents && !ServeParent()) return;
    }
  }

 private:
  void Assemble() {
    const Traits& traits = chip_->traits;
    const auto reset = [this] { Reset(); };
    const auto reset_if_asked = [this] { ResetIfChipAsks(); };
    if (traits.arm) {
      core_ = std::make_unique<CortexM>(*chip_, faults_);
      bus_.emplace(*core_, *chip_, faults_);
      arm_port_.emplace(*bus_, *traits.arm, reset);
    } else {
      auto hart = std::make_unique<Hart>(*chip_, faults_);
      bus_.emplace(*hart, *chip_, faults_);
      debug_module_.emplace(*hart, *bus_, traits, faults_, reset);
      core_ = std::move(hart);
    }
    if (traits.idcodes.empty()) {
      probe_ = std::make_unique<CmsisDapProbe>(*arm_port_, reset_if_asked);
    } else {
      DebugTap& tap = arm_port_ ? static_cast<DebugTap&>(*arm_port_) : *debug_module_;
      probe_ =
          std::make_unique<BitbangProbe>(ScanChain(tap, traits, faults_), reset, reset_if_asked);
    }
  }

  // Asking a running core whether it has stopped takes none of the row's time.
  void ServeProbe() {
    const uint64_t before = probe_->round_trips;
    const bool was_halted = core_->halted();
    probe_->Serve();
    if (was_halted) round_trips_ += probe_->round_trips - before;
  }

  // False if the board has nothing to do until something happens outside.
  bool RunFirmware() {
    for (uint64_t total = 0; total < kInstructionsPerTurn;) {
      if (unplugged_ || bus_->freezes_core || probe_->holds_reset()) return false;
      const uint64_t executed = core_->Run(kInstructionsPerTurn);
      ResetIfChipAsks();
      Misbehave();
      if (!executed) return false;
      total += executed;
      instructions_ += executed;
      if (chip_->uart.TakeWaiting()) {
        const std::optional<double> seconds = chip_->uart.SecondsToNextEvent();
        if (!seconds) return false;
        core_->Wait(*seconds);
      }
    }
    return true;
  }

  void Misbehave() {
    if (faults_.Strikes("reset")) Reset();
    if (faults_.Strikes("unplug") && !unplugged_) {
      unplugged_ = true;
      port_.Unplug();
      probe_->Unplug();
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
    core_->Reset();
    if (debug_module_) debug_module_->AfterSystemReset();
    bus_->freezes_core = false;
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
              << " traps=" << core_->traps << " flash_loads=" << core_->flash_loads
              << " cache_misses=" << core_->cache_misses << " timed_misses=" << core_->timed_misses
              << " round_trips=" << round_trips_ << " resumes=" << core_->resumes
              << " debugger_stores=" << bus_->stores
              << " ram_accesses_while_running=" << bus_->ram_accesses_while_running
              << " halted=" << core_->halted()
              << " core_hertz=" << static_cast<uint64_t>(chip_->CoreHertz()) << std::endl;
    return true;
  }

  Faults faults_;
  SerialPort port_{faults_};
  std::unique_ptr<Chip> chip_;
  std::unique_ptr<Core> core_;
  std::optional<DebugBus> bus_;
  std::optional<ArmDebugPort> arm_port_;
  std::optional<DebugModule> debug_module_;
  std::unique_ptr<Probe> probe_;
  std::string request_;
  uint64_t resets_ = 0, instructions_ = 0, round_trips_ = 0;
  bool unplugged_ = false;
};

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string, ChipMaker> chips = {
      {"gd32vf103", MakeGd32vf103}, {"fe310-g002", MakeFe310G002}, {"esp32c6", MakeEsp32C6},
      {"stm32l4r5", MakeStm32L4R5}, {"stm32g071", MakeStm32G071},  {"rp2350", MakeRp2350}};
  if (argc < 2 || !chips.count(argv[1])) {
    std::cerr << "usage: " << argv[0] << " CHIP [FAULT ...]\n";
    return EXIT_FAILURE;
  }
  Faults faults;
  for (int i = 2; i < argc; i++) faults.Add(argv[i]);
  Board(chips.at(argv[1]), faults).Run();
}
