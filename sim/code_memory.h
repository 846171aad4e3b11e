// A model of the memory that holds the code: when each fetch is answered. See docs/cores.md.
#ifndef CODE_MEMORY_H
#define CODE_MEMORY_H

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

// Holds only tags. Each set is ordered from the latest use to the oldest, which a miss replaces.
class LruCache {
 public:
  LruCache(uint32_t bytes, uint32_t ways, uint32_t line_bytes)
      : ways_(ways), line_bytes_(line_bytes), lines_(bytes / line_bytes, kNoLine) {}

  void Empty() { std::fill(lines_.begin(), lines_.end(), kNoLine); }

  bool Misses(uint32_t address) {
    const uint32_t line = address / line_bytes_;
    const auto set = lines_.begin() + line % (lines_.size() / ways_) * ways_;
    const auto way = std::find(set, set + ways_ - 1, line);
    const bool missed = *way != line;
    *way = line;
    std::rotate(set, way, way + 1);
    return missed;
  }

 private:
  static constexpr uint32_t kNoLine = UINT32_MAX;
  uint32_t ways_, line_bytes_;
  std::vector<uint32_t> lines_;
};

// Takes a fetch in any cycle, and serves one at a time, in order. So a core needs no grant.
class CodeMemory {
 public:
  uint32_t wait_states = 0, miss_cycles = 0;
  std::optional<LruCache> cache;

  bool is_ideal() const { return wait_states == 0 && !cache; }
  size_t waiting() const { return waiting_.size(); }

  void Request(uint32_t address, uint32_t word, bool in_rom) {
    const bool missed = in_rom && cache && cache->Misses(address);
    waiting_.push_back({word, (in_rom ? wait_states : 0) + (missed ? miss_cycles : 0)});
  }

  void Forget() { waiting_.clear(); }

  // Once a cycle, after that cycle's request.
  std::optional<uint32_t> Answer() {
    if (waiting_.empty() || waiting_.front().cycles_left-- > 0) return std::nullopt;
    const uint32_t word = waiting_.front().word;
    waiting_.pop_front();
    return word;
  }

 private:
  struct Fetch {
    uint32_t word, cycles_left;
  };
  std::deque<Fetch> waiting_;
};

#endif
