// Calls a function under simavr, and logs it as sim/emulator_log.cpp does; see
// lwcbench/models/avr.py. Addresses are those of the ELF file, where RAM follows flash.
#include <algorithm>

#include "avr_core.h"
#include "bus_log.h"

namespace {

constexpr uint32_t kRam = 0x800000;

struct Machine {
  avr_t* avr;
  std::vector<BusLog::Cycle> entries = {};
};

struct Access {
  uint32_t address = 0;
  int bytes = 0;
  bool stores = false;
};

// What the next instruction will load or store, from the AVR instruction set manual.
Access NextAccess(const avr_t* avr) {
  const uint8_t* code = avr->flash + avr->pc;
  const uint32_t bits = code[0] | code[1] << 8, sp = kRam + Pair(avr, R_SPL);
  const bool stores = bits >> 9 & 1;
  const int address_bytes = avr->address_size;
  if ((bits & 0xD000) == 0x8000) {  // ldd, std
    const uint32_t offset = (bits & 7) | (bits >> 7 & 0x18) | (bits >> 8 & 0x20);
    return {kRam + Pair(avr, bits & 8 ? R_YL : R_ZL) + offset, 1, stores};
  }
  const uint32_t z = Pair(avr, R_ZL), far_z = avr->rampz ? avr->data[avr->rampz] << 16 | z : z;
  if ((bits & 0xFC00) == 0x9000) {
    const uint32_t form = bits & 15;
    if (form == 0) return {kRam + (code[2] | code[3] << 8), 1, stores};
    if (form == 15) return {stores ? sp : sp + 1, 1, stores};
    if (form >> 2 == 1) return {form & 2 ? far_z : z, 1, false};
    const uint32_t pointer = Pair(avr, form >= 12 ? R_XL : form >= 8 ? R_YL : R_ZL);
    return {kRam + pointer - (form % 4 == 2), 1, stores};
  }
  if ((bits & 0xFFEF) == 0x95C8) return {bits & 16 ? far_z : z, 1, false};
  if ((bits & 0xFFEF) == 0x9508) return {sp + 1, address_bytes, false};
  if (bits >> 12 == 0xD || (bits & 0xFE0E) == 0x940E || (bits & 0xFFEF) == 0x9509) {
    return {sp + 1 - address_bytes, address_bytes, true};
  }
  return {};
}

// The stack pointer of the log is the lowest address in use, as on other CPUs.
bool Step(Machine& machine) {
  avr_t* avr = machine.avr;
  const Access access = NextAccess(avr);
  BusLog::Cycle entry = {avr->pc, 0, 0, 0, BusLog::kRetiring, kRam + Pair(avr, R_SPL) + 1, 0, 0};
  machine.entries.push_back(entry);
  if (!RunAvr(avr, 0)) return false;
  entry.sp = std::min(entry.sp, kRam + Pair(avr, R_SPL) + 1);
  for (uint32_t address = access.address; address < access.address + access.bytes; address++) {
    entry.address = address & ~3u;
    entry.flags = 1u << address % 4 | (access.stores ? BusLog::kStore : 0u);
    entry.stored = access.stores ? uint32_t{avr->data[address - kRam]} << address % 4 * 8 : 0;
    machine.entries.push_back(entry);
  }
  return true;
}

}  // namespace

extern "C" {

Machine* machine_open(const char* chip) {
  avr_t* avr = OpenAvr(chip);
  return avr ? new Machine{avr} : nullptr;
}

uint8_t* machine_memory(Machine* machine, uint32_t address) {
  return address < kRam ? machine->avr->flash + address : machine->avr->data + (address - kRam);
}

uint32_t machine_ram_end(const Machine* machine) { return kRam + machine->avr->ramend + 1; }
uint64_t machine_cycles(const Machine* machine) { return machine->avr->cycle; }

// 1 if the function returns, 0 once the log has `most_entries`, and -1 after a fault.
int machine_call(Machine* machine, uint32_t function, size_t most_entries) {
  avr_t* avr = machine->avr;
  const avr_flashaddr_t end = avr->flashend - 1;
  _avr_push_addr(avr, end);
  avr->pc = function;
  avr->state = cpu_Running;
  machine->entries.clear();
  while (avr->pc != end && machine->entries.size() < most_entries) {
    if (!Step(*machine)) return -1;
  }
  return avr->pc == end;
}

size_t log_length(const Machine* machine) { return machine->entries.size(); }

void log_take(Machine* machine, BusLog::Cycle* entries) {
  std::copy(machine->entries.begin(), machine->entries.end(), entries);
}

void machine_free(Machine* machine) {
  avr_terminate(machine->avr);
  delete machine;
}
}
