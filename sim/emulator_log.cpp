// Hooks that make a Unicorn engine log a call as sim/bus_log.h does, for
// lwcbench/models/emulator_log.py. Each instruction has an entry, and one more for each word that
// it loads or stores.
#include <unicorn/unicorn.h>

#include <algorithm>

#include "bus_log.h"

namespace {

struct Log {
  int sp_register, gp_register, tp_register;  // Unicorn's numbers, with 0 for none
  size_t most_entries;
  bool has_thumb;
  std::vector<BusLog::Cycle> entries = {};
  size_t instruction = 0;  // the entry of the one under way
  uint64_t conditional_start = 0, conditional_end = 0;
};

uint32_t Read(uc_engine* engine, int number) {
  uint64_t value = 0;
  if (number) uc_reg_read(engine, number, &value);
  return static_cast<uint32_t>(value);
}

uint16_t Halfword(uc_engine* engine, uint64_t address) {
  uint8_t bytes[2] = {};
  uc_mem_read(engine, address, bytes, sizeof bytes);
  return bytes[0] | bytes[1] << 8;
}

// Thumb's `it` makes up to four instructions conditional. The core steps through them either way,
// but Unicorn reports only those that take effect.
void NoteConditionals(uc_engine* engine, uint64_t pc, Log* log) {
  const uint16_t instruction = Halfword(engine, pc);
  if (instruction >> 8 != 0xbf || !(instruction & 0xf)) return;
  log->conditional_start = log->conditional_end = pc + 2;
  for (unsigned mask = instruction; mask & 0xf; mask <<= 1) {
    log->conditional_end += Halfword(engine, log->conditional_end) >= 0xe800 ? 4 : 2;
  }
}

void BeforeInstruction(uc_engine* engine, uint64_t pc, uint32_t size, Log* log) {
  const uint32_t sp = Read(engine, log->sp_register);
  // A push stores below the sp that it started with.
  for (size_t access = log->instruction + 1; access < log->entries.size(); access++) {
    log->entries[access].sp = std::min(log->entries[access].sp, sp);
  }
  const bool conditional = pc >= log->conditional_start && pc < log->conditional_end;
  if (log->has_thumb && size == 2) NoteConditionals(engine, pc, log);
  log->instruction = log->entries.size();
  log->entries.push_back({static_cast<uint32_t>(pc), 0, 0, 0, conditional ? 0u : BusLog::kRetiring,
                          sp, Read(engine, log->gp_register), Read(engine, log->tp_register)});
  if (log->entries.size() >= log->most_entries) uc_emu_stop(engine);
}

void OnAccess(uc_engine*, uc_mem_type type, uint64_t address, int size, uint64_t value, Log* log) {
  const bool store = type == UC_MEM_WRITE;
  BusLog::Cycle entry = log->entries.back();
  for (int done = 0; done < size;) {
    const int lane = (address + done) % 4, count = std::min(size - done, 4 - lane);
    entry.address = static_cast<uint32_t>(address + done - lane);
    entry.stored = store ? static_cast<uint32_t>(value >> 8 * done << 8 * lane) : 0;
    entry.flags = ((1u << count) - 1) << lane;
    if (store) entry.flags |= BusLog::kStore;
    if (address % size) entry.flags |= BusLog::kSplit;
    log->entries.push_back(entry);
    done += count;
  }
}

}  // namespace

extern "C" {

Log* log_attach(uc_engine* engine, int sp, int gp, int tp, size_t most_entries, int has_thumb) {
  Log* log = new Log{sp, gp, tp, most_entries, has_thumb != 0};
  uc_hook hook;
  uc_hook_add(engine, &hook, UC_HOOK_CODE, reinterpret_cast<void*>(BeforeInstruction), log, 1, 0);
  uc_hook_add(engine, &hook, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE,
              reinterpret_cast<void*>(OnAccess), log, 1, 0);
  return log;
}

size_t log_length(const Log* log) { return log->entries.size(); }

// Moves the entries out.
void log_take(Log* log, BusLog::Cycle* entries) {
  std::copy(log->entries.begin(), log->entries.end(), entries);
  log->entries.clear();
}

void log_free(Log* log) { delete log; }
}
