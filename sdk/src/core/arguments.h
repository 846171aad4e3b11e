/* Generated from src/library/core/arguments.h. Do not edit. */
/* The checks that come before any work. */
#ifndef LWC_ASCON_ARGUMENTS_H
#define LWC_ASCON_ARGUMENTS_H

#include "../lwc_ascon.h"
#include "compiler.h"

/* The limit is all ones, so the OR of lengths passes only if each does. */
ALWAYS_INLINE int is_too_long(size_t length) { return length > LWC_ASCON_MAX_BYTES; }

/* `b` is not empty. An empty `a` counts if it lies strictly inside `b`. */
ALWAYS_INLINE int overlap(const void* a, size_t a_length, const void* b, size_t b_length) {
  return (uintptr_t)a - (uintptr_t)b + a_length - 1 < a_length + b_length - 1;
}

/* They share a byte, and yet do not start together. */
ALWAYS_INLINE int is_shifted(const void* out, size_t out_length, const void* in, size_t in_length) {
  const uintptr_t ahead = (uintptr_t)out - (uintptr_t)in;
  return ahead != 0 && (ahead < in_length || 0 - ahead < out_length);
}

/* For a function that serves both directions, and writes to the buffer in only one. */
ALWAYS_INLINE uint8_t* without_const(const uint8_t* in) {
  union {
    const uint8_t* in;
    uint8_t* out;
  } buffer;
  buffer.in = in;
  return buffer.out;
}

#define ANY_AEAD_ADDRESSES(out, in, ad, nonce, key) \
  do {                                              \
    ANY_ADDRESS(out);                               \
    ANY_ADDRESS(in);                                \
    ANY_ADDRESS(ad);                                \
    ANY_ADDRESS(nonce);                             \
    ANY_ADDRESS(key);                               \
  } while (0)

/* Every Ascon AEAD reads the nonce and the associated data before it writes, and the key after. */
ALWAYS_INLINE int check_aead(const uint8_t* out, size_t out_length, const uint8_t* in,
                             size_t in_length, size_t ad_length, const void* key,
                             size_t key_length) {
  if (is_too_long(ad_length)) return LWC_ASCON_BAD_LENGTH;
  if (is_shifted(out, out_length, in, in_length) || overlap(out, out_length, key, key_length)) {
    return LWC_ASCON_OVERLAP;
  }
  return LWC_ASCON_OK;
}

/* Zeroes what may hold plaintext or a tag, and returns the status. */
int lwc_ascon_zero(uint8_t* out, size_t length, int status);

#endif
