// Prices what a Unicorn engine executes, by Arm's technical reference manuals of the Cortex-M0+
// and the Cortex-M4, without wait states. docs/bench.md lists the prices.
#ifndef MODELS_CYCLE_METER_H
#define MODELS_CYCLE_METER_H

#include <unicorn/unicorn.h>

#include <array>

#include "thumb_decoder.h"

class CycleMeter {
 public:
  // The code must not change afterwards.
  CycleMeter(uc_engine* engine, bool is_m4) : is_m4_(is_m4) {
    const uc_cb_hookcode_t enter = [](uc_engine* uc, uint64_t start, uint32_t size, void* meter) {
      static_cast<CycleMeter*>(meter)->Enter(uc, static_cast<uint32_t>(start), size);
    };
    uc_hook hook;
    uc_hook_add(engine, &hook, UC_HOOK_BLOCK, reinterpret_cast<void*>(enter), this, 1, 0);
  }

  // Up to the end of the block under way, less the refill after its jump.
  uint64_t cycles() const { return cycles_; }
  uint32_t block_start() const { return last_start_; }

 private:
  // A run of instructions with no jump but the last.
  struct Block {
    uint32_t start = 1, size = 0, cycles_after_first = 0;
    Thumb first, last;
  };

  void Enter(uc_engine* engine, uint32_t start, uint32_t size) {
    Block& block = blocks_[start / 2 % blocks_.size()];
    if (block.start != start || block.size != size) block = Read(engine, start, size);
    const bool jumped = last_.target && (!last_.is_conditional || start != last_end_);
    if (jumped) cycles_ += Refill(last_, block.first.bytes == 4 && start % 4);
    cycles_ += Price(block.first, last_) + block.cycles_after_first;
    last_ = block.last;
    last_start_ = start;
    last_end_ = start + size;
  }

  Block Read(uc_engine* engine, uint32_t start, uint32_t size) const {
    Block block = {start, size, 0, {}, {}};
    int governed = 0;
    for (uint32_t address = start; address < start + size; address += block.last.bytes) {
      uint16_t halves[2] = {};
      uc_mem_read(engine, address, halves, 2);
      if (IsWide(halves[0])) uc_mem_read(engine, address, halves, 4);
      Thumb next = Decode(halves[0], halves[1]);
      next.is_conditional |= governed > 0;
      governed = next.kind == Thumb::kIfThen ? next.count : governed - 1;
      if (address == start) block.first = next;
      if (address != start) block.cycles_after_first += Price(next, block.last);
      block.last = next;
    }
    return block;
  }

  int Price(const Thumb& it, const Thumb& before) const {
    switch (it.kind) {
      case Thumb::kLoad:
      case Thumb::kStore: {
        const bool overlaps = before.kind == Thumb::kLoad && !before.target && !it.target &&
                              !(before.loaded & it.address_registers);
        const bool is_buffered = it.kind == Thumb::kStore && !it.has_index_register;
        return is_m4_ && (overlaps || is_buffered) ? 1 : 2;
      }
      case Thumb::kDouble:
        return 3;
      case Thumb::kMultiple:
        return 1 + it.count;
      case Thumb::kIfThen:
        return before.bytes == 2 ? 0 : 1;
      default:
        return 1;
    }
  }

  int Refill(const Thumb& jump, bool target_straddles_words) const {
    if (is_m4_) return (jump.target == Thumb::kRegister ? 2 : 1) + target_straddles_words;
    return jump.target == Thumb::kCall || jump.kind == Thumb::kMultiple ? 2 : 1;
  }

  const bool is_m4_;
  std::array<Block, 1 << 15> blocks_;
  Thumb last_;
  uint32_t last_start_ = 0, last_end_ = 0;
  uint64_t cycles_ = 0;
};

#endif
