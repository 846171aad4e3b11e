/* Generated from src/common/word_io.h. Do not edit. */
/* 32-bit words from and to bytes, at any alignment and with no misaligned access. */
#ifndef WORD_IO_H
#define WORD_IO_H

#include <stddef.h>
#include <stdint.h>

static inline uint32_t load_le32(const uint8_t* in) {
  return in[0] | (uint32_t)in[1] << 8 | (uint32_t)in[2] << 16 | (uint32_t)in[3] << 24;
}

static inline uint32_t load_be32(const uint8_t* in) {
  return (uint32_t)in[0] << 24 | (uint32_t)in[1] << 16 | (uint32_t)in[2] << 8 | in[3];
}

static inline void store_le32(uint8_t* out, uint32_t word) {
  out[0] = (uint8_t)word;
  out[1] = (uint8_t)(word >> 8);
  out[2] = (uint8_t)(word >> 16);
  out[3] = (uint8_t)(word >> 24);
}

static inline void store_be32(uint8_t* out, uint32_t word) {
  out[0] = (uint8_t)(word >> 24);
  out[1] = (uint8_t)(word >> 16);
  out[2] = (uint8_t)(word >> 8);
  out[3] = (uint8_t)word;
}

static inline int is_word_aligned(const void* pointer) { return (uintptr_t)pointer % 4 == 0; }

/* RV32 is little-endian, so there an aligned word moves whole. The accesses are volatile, or the
 * compiler would turn the loops into calls of memcpy. */
#ifdef __riscv
typedef uint32_t __attribute__((may_alias)) aliasing_word;
#define MOVES_WHOLE_WORDS(pointer) is_word_aligned(pointer)
#else
typedef uint32_t aliasing_word;
#define MOVES_WHOLE_WORDS(pointer) 0
#endif

static inline void load_le_words(uint32_t* words, const uint8_t* in, size_t count) {
  if (MOVES_WHOLE_WORDS(in)) {
    for (size_t i = 0; i < count; i++) words[i] = ((const volatile aliasing_word*)in)[i];
  } else {
    for (size_t i = 0; i < count; i++) ((volatile uint32_t*)words)[i] = load_le32(in + 4 * i);
  }
}

static inline void store_le_words(uint8_t* out, const uint32_t* words, size_t count) {
  if (MOVES_WHOLE_WORDS(out)) {
    for (size_t i = 0; i < count; i++) ((volatile aliasing_word*)out)[i] = words[i];
  } else {
    for (size_t i = 0; i < count; i++) store_le32(out + 4 * i, words[i]);
  }
}

#endif
