// As much of a Thumb instruction as its price depends on, from the ARMv7-M reference manual.
#ifndef MODELS_THUMB_DECODER_H
#define MODELS_THUMB_DECODER_H

#include <cstdint>

struct Thumb {
  enum Kind { kOther, kLoad, kStore, kDouble, kMultiple, kIfThen } kind = kOther;
  // Where it jumps to, if it does. A call's target is an immediate.
  enum Target { kNowhere, kImmediate, kCall, kRegister } target = kNowhere;
  bool is_conditional = false;
  bool has_index_register = false;
  int bytes = 2;
  int count = 0;        // of the registers that it moves, or the instructions it governs
  uint32_t loaded = 0;  // these two have a bit for each register
  uint32_t address_registers = 0;
};

constexpr int kSp = 13, kPc = 15;

inline bool IsWide(uint16_t first) { return first >= 0xE800; }

inline Thumb Transfer(bool loads, int data, int base, int index = -1) {
  Thumb it;
  it.kind = loads ? Thumb::kLoad : Thumb::kStore;
  it.loaded = loads ? 1u << data : 0;
  it.has_index_register = index >= 0;
  it.address_registers = 1u << base | (index >= 0 ? 1u << index : 0);
  if (loads && data == kPc) it.target = Thumb::kRegister;
  return it;
}

inline Thumb Multiple(uint32_t list, bool loads_pc) {
  Thumb it;
  it.kind = Thumb::kMultiple;
  it.count = __builtin_popcount(list);
  if (loads_pc) it.target = Thumb::kRegister;
  return it;
}

inline Thumb Jump(Thumb::Target target, bool is_conditional = false) {
  Thumb it;
  it.target = target;
  it.is_conditional = is_conditional;
  return it;
}

inline Thumb DecodeNarrow(uint16_t bits) {
  const int low = bits & 7, middle = bits >> 3 & 7, high = bits >> 8 & 7;
  const bool loads = bits >> 11 & 1;
  if (bits >> 11 == 0x09) return Transfer(true, high, kPc);
  if (bits >> 12 == 0x5) return Transfer((bits >> 9 & 7) >= 3, low, middle, bits >> 6 & 7);
  if (bits >> 12 >= 0x6 && bits >> 12 <= 0x8) return Transfer(loads, low, middle);
  if (bits >> 12 == 0x9) return Transfer(loads, high, kSp);
  if (bits >> 12 == 0xC) return Multiple(bits & 0xFF, false);
  if ((bits & 0xF600) == 0xB400) return Multiple(bits & 0x1FF, bits >> 8 == 0xBD);  // push, pop
  if (bits >> 12 == 0xD || (bits & 0xF500) == 0xB100) return Jump(Thumb::kImmediate, true);
  if (bits >> 11 == 0x1C) return Jump(Thumb::kImmediate);
  // bx, blx, and an add or a mov to pc.
  if (bits >> 8 == 0x47 || (bits & 0xFD87) == 0x4487) return Jump(Thumb::kRegister);
  Thumb it;
  if (bits >> 8 == 0xBF && bits & 0xF) {
    it.kind = Thumb::kIfThen;
    it.count = 4 - __builtin_ctz(bits);
  }
  return it;
}

inline Thumb DecodeWide(uint16_t first, uint16_t second) {
  const int base = first & 15, index = second & 15;
  const bool loads = first >> 4 & 1;
  if ((first & 0xFE40) == 0xE800) return Multiple(second, loads && second >> kPc);
  if ((first & 0xFFF0) == 0xE8D0 && (second & 0xFFE0) == 0xF000) {  // tbb, tbh
    return Transfer(true, kPc, base, index);
  }
  if ((first & 0xFF60) == 0xE840) return Transfer(loads, second >> 12, base);  // exclusive
  if ((first & 0xFE00) == 0xF800) {
    const bool is_indexed = base != kPc && !(first & 0x80) && !(second & 0xFC0);
    const bool is_hint = second >> 12 == kPc && !(first & 0x40);
    return is_hint ? Thumb() : Transfer(loads, second >> 12, base, is_indexed ? index : -1);
  }
  if (first >> 11 == 0x1E && second >> 15) {
    if (second & 0x4000) return Jump(Thumb::kCall);
    if (second & 0x1000) return Jump(Thumb::kImmediate);
    if ((first & 0x380) != 0x380) return Jump(Thumb::kImmediate, true);
  }
  Thumb it;
  if ((first & 0xFE40) == 0xE840) it.kind = Thumb::kDouble;
  return it;
}

inline Thumb Decode(uint16_t first, uint16_t second) {
  if (!IsWide(first)) return DecodeNarrow(first);
  Thumb it = DecodeWide(first, second);
  it.bytes = 4;
  return it;
}

#endif
