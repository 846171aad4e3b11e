// Records simulated power for each call of one function. A platform's probes.sv calls it, and
// lwcbench/leakage/power.py reads the file. The environment gives POWER_FILE, the function's
// address in POWER_ENTRY, and in POWER_CYCLES the most cycles to keep of a call.
//
// A cycle is its pc in four bytes, with bit 0 set in the first cycle of a call, and then a byte
// for each probe: the number of its bits that changed.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "Vsoc__Dpi.h"

namespace {

uint32_t NumberFrom(const char* variable) {
  const char* text = std::getenv(variable);
  return text ? static_cast<uint32_t>(std::strtoul(text, nullptr, 0)) : 0;
}

const uint32_t entry = NumberFrom("POWER_ENTRY"), most_cycles = NumberFrom("POWER_CYCLES");
bool in_call;
uint32_t return_to, cycles;
std::vector<uint8_t> trace;

// The file is opened anew, since the reader takes it away between batches.
void AppendTrace() {
  const char* path = std::getenv("POWER_FILE");
  std::FILE* file = std::fopen(path, "ab");
  if (!file || std::fwrite(trace.data(), 1, trace.size(), file) != trace.size() ||
      std::fclose(file) != 0) {
    std::perror(path);
    std::exit(EXIT_FAILURE);
  }
  trace.clear();
}

}  // namespace

svBit power_wanted(unsigned pc, svBit retiring, unsigned return_address) {
  if (!in_call) {
    // An instruction can reach the decoder and be thrown away, so only retiring makes it a call.
    if (pc != entry || !retiring) return false;
    in_call = true;
    return_to = return_address;
    cycles = 0;
  } else if (pc == return_to) {
    in_call = false;
    AppendTrace();
    return false;
  }
  if (cycles == most_cycles) return false;
  const uint32_t marked = pc | (cycles++ == 0);
  for (int i = 0; i < 4; i++) trace.push_back(static_cast<uint8_t>(marked >> 8 * i));
  return true;
}

void power_probe(unsigned was, unsigned is) {
  trace.push_back(static_cast<uint8_t>(__builtin_popcount(was ^ is)));
}
