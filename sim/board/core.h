// What the board and the debug logic need of a CPU.
#ifndef BOARD_CORE_H
#define BOARD_CORE_H

#include <unicorn/unicorn.h>

#include <cstdio>
#include <cstdlib>

#include "chip.h"

class Core {
 public:
  virtual ~Core() = default;

  virtual void Reset() = 0;
  // Runs up to this many instructions and says how many. 0: only time or a debugger can help.
  virtual uint64_t Run(uint64_t limit) = 0;
  // Lets simulated time pass while the firmware waits.
  virtual void Wait(double seconds) = 0;
  // Nothing, or false, is a bus error.
  virtual std::optional<uint32_t> Load(uint32_t address, uint32_t size) = 0;
  virtual bool Store(uint32_t address, uint32_t size, uint32_t value) = 0;

  bool halted() const { return halted_; }

  uint64_t traps = 0, resumes = 0, flash_loads = 0, cache_misses = 0;
  // Those between the last two reads of mcycle.
  uint64_t timed_misses = 0;

 protected:
  static void Check(uc_err error) {
    if (error == UC_ERR_OK) return;
    std::fprintf(stderr, "Unicorn: %s\n", uc_strerror(error));
    std::exit(EXIT_FAILURE);
  }

  void SetUpEngine(int model, const std::vector<Memory>& memories) {
    Check(uc_ctl_set_cpu_model(engine_, model));
    Check(uc_ctl_set_tcg_buffer_size(engine_, kTranslationBytes));
    Check(uc_ctl_tlb_mode(engine_, UC_TLB_VIRTUAL));
    Check(uc_ctl_exits_enable(engine_));
    for (const Memory& memory : memories) {
      const uint32_t rights = memory.writable ? UC_PROT_ALL : UC_PROT_READ | UC_PROT_EXEC;
      Check(uc_mem_map_ptr(engine_, memory.base, memory.size, rights, memory.bytes));
    }
  }

  // Unicorn does not see what the debugger and the flash controllers write.
  void ForgetTranslations(const Memory& memory) {
    Check(uc_ctl_remove_cache(engine_, uint64_t{memory.base}, uint64_t{memory.base} + memory.size));
  }

  uc_engine* engine_ = nullptr;
  bool halted_ = false, stuck_ = false;

 private:
  static constexpr uint32_t kTranslationBytes = 32 << 20;
};

#endif
