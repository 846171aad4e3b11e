// Records simulated power for each call of one function. A platform's probes.sv calls it, and
// lwcbench/leakage/power.py reads the files. The environment gives:
//
//   POWER_ENTRY   the function's address
//   POWER_CYCLES  the most cycles to keep of a call
//   POWER_NAMES   a file that gets a line for each probe beyond the common ones
//   POWER_FILE    a file that gets the cycles
//
// A cycle is its pc in four bytes, a byte of flags, and a byte for each probe: the number of its
// bits that changed.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "Vsoc__Dpi.h"

namespace {

constexpr int kFirst = 1, kRetiring = 2, kCommonProbes = 12;

uint32_t NumberFrom(const char* variable) {
  const char* text = std::getenv(variable);
  return text ? static_cast<uint32_t>(std::strtoul(text, nullptr, 0)) : 0;
}

const uint32_t entry = NumberFrom("POWER_ENTRY"), most_cycles = NumberFrom("POWER_CYCLES");
bool in_call;
uint32_t return_to, cycles;
int probes = kCommonProbes, probes_due;
std::string trace;

// The file is opened anew, since the reader takes it away between batches.
void Append(const char* variable, const std::string& bytes) {
  const char* path = std::getenv(variable);
  std::FILE* file = std::fopen(path, "ab");
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() ||
      std::fclose(file) != 0) {
    std::perror(path);
    std::exit(EXIT_FAILURE);
  }
}

}  // namespace

extern "C" void power_add_probe(const char* name) {
  probes++;
  Append("POWER_NAMES", std::string(name) + '\n');
}

svBit power_wanted(unsigned pc, svBit retiring, unsigned return_address) {
  if (probes_due) {
    std::fprintf(stderr, "probes.sv has %d probes, but called power_probe %d times in a cycle\n",
                 probes, probes - probes_due);
    std::exit(EXIT_FAILURE);
  }
  if (!in_call) {
    // An instruction can reach the decoder and be thrown away, so only retiring makes it a call.
    if (pc != entry || !retiring) return false;
    in_call = true;
    return_to = return_address;
    cycles = 0;
  } else if (pc == return_to) {
    in_call = false;
    Append("POWER_FILE", trace);
    trace.clear();
    return false;
  }
  if (cycles == most_cycles) return false;
  for (int i = 0; i < 4; i++) trace.push_back(static_cast<char>(pc >> 8 * i));
  trace.push_back(static_cast<char>((cycles++ == 0 ? kFirst : 0) | (retiring ? kRetiring : 0)));
  probes_due = probes;
  return true;
}

void power_probe(unsigned was, unsigned is) {
  probes_due--;
  trace.push_back(static_cast<char>(__builtin_popcount(was ^ is)));
}
