/* Little-endian integers at any address. */
#ifndef BYTES_H
#define BYTES_H

#include <stdint.h>

static inline uint32_t load32(const uint8_t* in) {
  return in[0] | (uint32_t)in[1] << 8 | (uint32_t)in[2] << 16 | (uint32_t)in[3] << 24;
}

static inline uint64_t load64(const uint8_t* in) {
  return load32(in) | (uint64_t)load32(in + 4) << 32;
}

static inline void store32(uint8_t* out, uint32_t value) {
  out[0] = (uint8_t)value;
  out[1] = (uint8_t)(value >> 8);
  out[2] = (uint8_t)(value >> 16);
  out[3] = (uint8_t)(value >> 24);
}

static inline void store64(uint8_t* out, uint64_t value) {
  store32(out, (uint32_t)value);
  store32(out + 4, (uint32_t)(value >> 32));
}

#endif
