/* SUPERCOP's integer types, and those of their functions that AEADs and hashes use. */
#ifndef LWCBENCH_CRYPTO_INTEGERS_H
#define LWCBENCH_CRYPTO_INTEGERS_H

#define CRYPTO_INTEGER(name, type)                                                               \
  typedef type name;                                                                             \
  static inline name name##_bottombit_01(name x) { return x & 1; }                               \
  static inline name name##_bitmod_01(name x, name position) {                                   \
    return (x >> (position & (8 * sizeof x - 1))) & 1;                                           \
  }                                                                                              \
  static inline name name##_bottombit_mask(name x) { return (name) - (x & 1); }                  \
  static inline name name##_bitmod_mask(name x, name position) {                                 \
    return (name) - name##_bitmod_01(x, position);                                               \
  }                                                                                              \
  static inline name name##_shlmod(name x, name places) {                                        \
    return (name)((unsigned long long)x << (places & (8 * sizeof x - 1)));                       \
  }                                                                                              \
  static inline name name##_shrmod(name x, name places) {                                        \
    return (name)(x >> (places & (8 * sizeof x - 1)));                                           \
  }                                                                                              \
  static inline name name##_nonzero_mask(name x) { return (name) - (name)(x != 0); }             \
  static inline name name##_equal_mask(name x, name y) { return (name) - (name)(x == y); }       \
  static inline name name##_load(const unsigned char* in) {                                      \
    unsigned long long x = 0;                                                                    \
    for (unsigned i = sizeof(name); i--;) x = x << 8 | in[i];                                    \
    return (name)x;                                                                              \
  }                                                                                              \
  static inline name name##_load_bigendian(const unsigned char* in) {                            \
    unsigned long long x = 0;                                                                    \
    for (unsigned i = 0; i < sizeof(name); i++) x = x << 8 | in[i];                              \
    return (name)x;                                                                              \
  }                                                                                              \
  static inline void name##_store(unsigned char* out, name x) {                                  \
    for (unsigned i = 0; i < sizeof x; i++) out[i] = (unsigned char)(x >> 8 * i);                \
  }                                                                                              \
  static inline void name##_store_bigendian(unsigned char* out, name x) {                        \
    for (unsigned i = 0; i < sizeof x; i++) out[sizeof x - 1 - i] = (unsigned char)(x >> 8 * i); \
  }

#include <stdint.h>

CRYPTO_INTEGER(crypto_int8, int8_t)
CRYPTO_INTEGER(crypto_uint8, uint8_t)
CRYPTO_INTEGER(crypto_int16, int16_t)
CRYPTO_INTEGER(crypto_uint16, uint16_t)
CRYPTO_INTEGER(crypto_int32, int32_t)
CRYPTO_INTEGER(crypto_uint32, uint32_t)
CRYPTO_INTEGER(crypto_int64, int64_t)
CRYPTO_INTEGER(crypto_uint64, uint64_t)

#endif
