// Runs a flat ROM image on soc.sv, with the link to the host on standard input and output.
//
//   simulator IMAGE.bin [--wait-states N] [--cache BYTES WAYS LINE_BYTES MISS_CYCLES]
//                       [--trace FILE | --bus FILE START END | --waveform FILE]
//   simulator --abilities
//
// --wait-states and --cache slow down fetches from the ROM. The driver checks their numbers.
// --abilities prints which of --trace and --bus this core supports.
// --trace writes a line per instruction: the cycle in decimal, then the pc in hexadecimal.
// --waveform writes a VCD of the first 20,000 cycles, if the model was verilated with --trace.
// --bus records the latest call into the code between two addresses; see bus_log.h.
// A build with toggle coverage writes its counts to the file that TOGGLE_FILE names.
// The run ends when the host hangs up. SIGTERM ends it too, and prints where the core was.
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include <cerrno>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>

#include "Vsoc.h"
#include "Vsoc__Dpi.h"
#include "bus_log.h"
#include "code_memory.h"
#include "soc.h"
#include "verilated.h"
#if VM_TRACE
#include "verilated_vcd_c.h"
#endif
#if VM_COVERAGE
#include "verilated_cov.h"
#endif

namespace {

constexpr int kResetCycles = 4;
constexpr uint64_t kCyclesBetweenFlushes = 1 << 15;
constexpr size_t kMostFetchesInFlight = 64;

uint8_t rom[SOC_ROM_BYTES];
uint8_t ram[SOC_RAM_BYTES];
uint32_t last_pc;
CodeMemory code_memory;
bool has_fetched;
std::optional<BusLog> bus_log;
volatile sig_atomic_t stop_requested;

[[noreturn]] void FailOnFile(const char* path) {
  std::perror(path);
  std::exit(EXIT_FAILURE);
}

// CV32E40P has no bus error input, so the harness reports these for every core.
[[noreturn]] void BusFault(const char* access, uint32_t address) {
  std::fprintf(stderr, "bus fault: %s 0x%08" PRIx32 " near pc 0x%08" PRIx32 "\n", access, address,
               last_pc);
  std::exit(EXIT_FAILURE);
}

[[noreturn]] void RefuseCore(const char* reason) {
  std::fprintf(stderr, "this core.sv cannot run behind the model of the memory: %s\n", reason);
  std::exit(EXIT_FAILURE);
}

uint8_t* RamWord(uint32_t address) {
  const uint32_t offset = (address & ~3u) - SOC_RAM;
  return offset < sizeof ram ? ram + offset : nullptr;
}

const uint8_t* MemoryWord(uint32_t address) {
  const uint32_t offset = (address & ~3u) - SOC_ROM;
  return offset < sizeof rom ? rom + offset : RamWord(address);
}

uint32_t LittleEndian(const uint8_t* word) {
  return word[0] | word[1] << 8 | word[2] << 16 | uint32_t{word[3]} << 24;
}

[[noreturn]] void Finish() {
#if VM_COVERAGE
  Verilated::threadContextp()->coveragep()->write(std::getenv("TOGGLE_FILE"));
#endif
  std::exit(EXIT_SUCCESS);
}

uint8_t ReadFromHost() {
  static uint8_t buffer[4096];
  static ssize_t next, end;
  if (next == end) {
    std::fflush(stdout);
    next = 0;
    do {
      end = read(STDIN_FILENO, buffer, sizeof buffer);
    } while (end < 0 && errno == EINTR && !stop_requested);
    if (end <= 0) Finish();
  }
  return buffer[next++];
}

// A core that spins never reads the link, and must still not outlive its host.
bool HostIsGone() {
  pollfd output = {STDOUT_FILENO, 0, 0};
  return poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP));
}

void LoadRom(const char* path) {
  std::FILE* file = std::fopen(path, "rb");
  if (!file) FailOnFile(path);
  if (std::fread(rom, 1, sizeof rom, file) == 0 || std::fgetc(file) != EOF) {
    std::fprintf(stderr, "%s: empty, or larger than the ROM\n", path);
    std::exit(EXIT_FAILURE);
  }
  std::fclose(file);
}

#if VM_TRACE
VerilatedVcdC& waveform = *new VerilatedVcdC;   // outlives the model
constexpr uint64_t kWaveformSteps = 2 * 20000;  // two for each cycle
#endif

void Settle(Vsoc& soc) {
  soc.eval();
#if VM_TRACE
  static uint64_t step = 0;
  if (step == kWaveformSteps) return;
  waveform.dump(step++);
  waveform.flush();  // the run may end in any way
#endif
}

void Tick(Vsoc& soc) {
  soc.clk = 1;
  Settle(soc);
  soc.clk = 0;
  Settle(soc);
}

void Reset(Vsoc& soc) {
  // Registers behind a clock gate reset only on the falling edge.
  soc.rst_n = 1;
  Settle(soc);
  soc.rst_n = 0;
  Settle(soc);
  for (int i = 0; i < kResetCycles; i++) Tick(soc);
  soc.rst_n = 1;
  Settle(soc);
}

}  // namespace

// Cores fetch ahead, so a wild fetch is no fault. It reads as zero, an illegal instruction.
void soc_fetch(unsigned address) {
  if (bus_log) bus_log->now.fetch = address;
  const uint8_t* word = MemoryWord(address);
  code_memory.Request(address, word ? LittleEndian(word) : 0, !RamWord(address));
  has_fetched = true;
  if (code_memory.waiting() > kMostFetchesInFlight) {
    RefuseCore("it keeps asking while it waits; instr_req must be high for one cycle a fetch");
  }
}

// While a fetch waits, the port reads as zero too, so a core that ignores instr_rvalid traps.
svBit soc_fetched(unsigned* word) {
  if (!code_memory.waiting()) return false;
  const auto answer = code_memory.Answer();
  *word = answer.value_or(0);
  return answer.has_value();
}

void soc_access(unsigned address, unsigned value, unsigned byte_enable, svBit store, svBit split) {
  if (!bus_log) return;
  bus_log->now.address = address & ~3u;
  bus_log->now.stored = store ? value : 0;
  bus_log->now.flags |= byte_enable | (store ? BusLog::kStore : 0u) | (split ? BusLog::kSplit : 0u);
}

unsigned soc_load(unsigned address) {
  if (const uint8_t* word = MemoryWord(address)) return LittleEndian(word);
  if (address == SOC_EMPTY_CACHE) {
    if (code_memory.cache) code_memory.cache->Empty();
    return code_memory.cache.has_value();
  }
  if (address != SOC_LINK) BusFault("load from", address);
  if (!has_fetched && !code_memory.is_ideal()) {
    RefuseCore("it does not fetch its code through the instruction port");
  }
  return ReadFromHost();
}

void soc_store(unsigned address, unsigned value, unsigned byte_enable) {
  if (uint8_t* word = RamWord(address)) {
    for (int i = 0; i < 4; i++) {
      if (byte_enable >> i & 1) word[i] = static_cast<uint8_t>(value >> 8 * i);
    }
  } else if (address == SOC_LINK) {
    std::putchar(static_cast<uint8_t>(value));
  } else {
    BusFault("store to", address);
  }
}

extern "C" void soc_forget_fetches() { code_memory.Forget(); }

extern "C" void soc_halted_again() {
  std::fprintf(stderr,
               "the core halted at pc 0x%08" PRIx32
               "; if it lacks the machine CSRs, set machine_csrs = false under [firmware]\n",
               last_pc);
  std::exit(EXIT_FAILURE);
}

int main(int argc, char** argv) {
  VerilatedContext context;
  context.threads(1);
#if VM_TRACE
  context.traceEverOn(true);
#endif
  Vsoc soc{&context};
  if (argc == 2 && std::strcmp(argv[1], "--abilities") == 0) {
    soc.eval();
    std::puts(soc.watchable ? "trace bus" : "trace");
    return EXIT_SUCCESS;
  }

  const char* log_path = nullptr;
  std::FILE* trace = nullptr;
  int next = 2;
  const auto flag = [&](const char* name, int values) {
    const bool given = next + values < argc && std::strcmp(argv[next], name) == 0;
    next += given;
    return given;
  };
  const auto number = [&] { return static_cast<uint32_t>(std::strtoul(argv[next++], nullptr, 0)); };
  if (flag("--wait-states", 1)) code_memory.wait_states = number();
  if (flag("--cache", 4)) {
    code_memory.cache = LruCache{number(), number(), number()};  // braces keep the order
    code_memory.miss_cycles = number();
  }
  if (flag("--trace", 1)) {
    log_path = argv[next++];
    trace = std::fopen(log_path, "w");
    if (!trace) FailOnFile(log_path);
  } else if (flag("--bus", 3)) {
    log_path = argv[next++];
    bus_log = BusLog{log_path, number(), number(), soc_register};
  }
#if VM_TRACE
  if (flag("--waveform", 1)) {
    soc.trace(&waveform, 99);
    waveform.open(argv[next++]);
    if (!waveform.isOpen()) FailOnFile(argv[next - 1]);
  }
#endif
  if (next != argc) {
    std::fprintf(stderr, "usage: %s IMAGE.bin [FLAGS]; sim/harness.cpp lists them\n", argv[0]);
    return EXIT_FAILURE;
  }
  LoadRom(argv[1]);

  struct sigaction on_terminate = {};
  on_terminate.sa_handler = [](int) { stop_requested = 1; };
  sigaction(SIGTERM, &on_terminate, nullptr);

  svSetScope(svGetScopeFromName("TOP.soc"));
  Reset(soc);
  for (uint64_t cycle = 0; !stop_requested; cycle++) {
    if (soc.retiring) {
      last_pc = soc.pc;
      if (trace) std::fprintf(trace, "%" PRIu64 " %08" PRIx32 "\n", cycle, last_pc);
    }
    if (bus_log && !bus_log->Begin(soc.pc, soc.retiring)) FailOnFile(log_path);
    Tick(soc);
    if (cycle % kCyclesBetweenFlushes == 0) {
      std::fflush(stdout);
      if (HostIsGone()) return EXIT_SUCCESS;
    }
  }
  std::fprintf(stderr, "the core was at pc 0x%08" PRIx32 "\n", last_pc);
  return EXIT_SUCCESS;
}
