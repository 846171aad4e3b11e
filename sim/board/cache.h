// An instruction cache that holds only tags. It fills a way chosen at random, even if another
// is free, so code that fits takes several runs to stop missing.
#ifndef BOARD_CACHE_H
#define BOARD_CACHE_H

#include <algorithm>
#include <cstdint>
#include <random>
#include <vector>

class Cache {
 public:
  Cache(uint32_t bytes, uint32_t ways, uint32_t line_bytes)
      : ways_(ways), line_bytes_(line_bytes), lines_(bytes / line_bytes, kNoLine) {}

  void Empty() {
    std::fill(lines_.begin(), lines_.end(), kNoLine);
    latest_ = kNoLine;
  }

  void Reset() {
    Empty();
    random_.seed();
  }

  bool Misses(uint32_t address) {
    if (latest_ != kNoLine && address - latest_ * line_bytes_ < line_bytes_) return false;
    latest_ = address / line_bytes_;
    const auto set = lines_.begin() + latest_ * ways_ % lines_.size();
    if (std::count(set, set + ways_, latest_)) return false;
    set[random_() % ways_] = latest_;
    return true;
  }

 private:
  static constexpr uint32_t kNoLine = UINT32_MAX;
  uint32_t ways_, line_bytes_, latest_ = kNoLine;
  std::vector<uint32_t> lines_;
  std::mt19937 random_;
};

#endif
