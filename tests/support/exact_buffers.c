/* Stands between the firmware and the API (ld --wrap). The firmware's buffers share one arena;
 * here each moves to an allocation that ends where it does, so the sanitizer sees an overrun. */
#include <sanitizer/asan_interface.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "implementation/api.h"

typedef unsigned char u8;
typedef unsigned long long u64;

enum { ALIGNMENT = 16, MAX_BUFFERS = 6 };

static struct buffer {
  u8 *original, *allocation, *copy;
  size_t length;
} buffers[MAX_BUFFERS];
static int count;

/* The copy keeps the alignment of the original. */
static u8* isolate(const u8* original, size_t length) {
  if (!original) return NULL;
  const size_t before = ALIGNMENT + (uintptr_t)original % ALIGNMENT;
  u8* allocation = malloc(before + length);
  ASAN_POISON_MEMORY_REGION(allocation, before);
  memcpy(allocation + before, original, length);
  buffers[count++] = (struct buffer){(u8*)original, allocation, allocation + before, length};
  return allocation + before;
}

/* Input and output stay one buffer if they were. */
static void isolate_pair(u8** out, size_t out_length, const u8** in, size_t in_length) {
  if (*out == *in) {
    *in = *out = isolate(*in, in_length > out_length ? in_length : out_length);
  } else {
    *in = isolate(*in, in_length);
    *out = isolate(*out, out_length);
  }
}

/* Copies the inputs back too, so that a write to one still shows. */
static int restore(int status) {
  for (; count; count--) {
    const struct buffer* buffer = &buffers[count - 1];
    memcpy(buffer->original, buffer->copy, buffer->length);
    free(buffer->allocation);
  }
  return status;
}

#define WRAP(name, ...)           \
  int __real_##name(__VA_ARGS__); \
  int __wrap_##name(__VA_ARGS__)

#ifdef HAS_crypto_aead_encrypt
WRAP(crypto_aead_encrypt, u8* c, u64* clen, const u8* m, u64 mlen, const u8* ad, u64 adlen,
     const u8* nsec, const u8* npub, const u8* k) {
  isolate_pair(&c, mlen + CRYPTO_ABYTES, &m, mlen);
  return restore(__real_crypto_aead_encrypt(
      c, clen, m, mlen, isolate(ad, adlen), adlen, isolate(nsec, CRYPTO_NSECBYTES),
      isolate(npub, CRYPTO_NPUBBYTES), isolate(k, CRYPTO_KEYBYTES)));
}

WRAP(crypto_aead_decrypt, u8* m, u64* mlen, u8* nsec, const u8* c, u64 clen, const u8* ad,
     u64 adlen, const u8* npub, const u8* k) {
  isolate_pair(&m, clen < CRYPTO_ABYTES ? 0 : clen - CRYPTO_ABYTES, &c, clen);
  return restore(__real_crypto_aead_decrypt(
      m, mlen, isolate(nsec, CRYPTO_NSECBYTES), c, clen, isolate(ad, adlen), adlen,
      isolate(npub, CRYPTO_NPUBBYTES), isolate(k, CRYPTO_KEYBYTES)));
}
#endif

#ifdef HAS_crypto_hash
WRAP(crypto_hash, u8* out, const u8* in, u64 inlen) {
  isolate_pair(&out, CRYPTO_BYTES, &in, inlen);
  return restore(__real_crypto_hash(out, in, inlen));
}
#endif

#ifdef HAS_crypto_xof
WRAP(crypto_xof, u8* out, u64 outlen, const u8* in, u64 inlen) {
  isolate_pair(&out, outlen, &in, inlen);
  return restore(__real_crypto_xof(out, outlen, in, inlen));
}
#endif

#ifdef HAS_crypto_cxof
WRAP(crypto_cxof, u8* out, u64 outlen, const u8* in, u64 inlen, const u8* cs, u64 cslen) {
  isolate_pair(&out, outlen, &in, inlen);
  return restore(__real_crypto_cxof(out, outlen, in, inlen, isolate(cs, cslen), cslen));
}
#endif

#ifdef HAS_crypto_auth
WRAP(crypto_auth, u8* out, const u8* in, u64 inlen, const u8* k) {
  isolate_pair(&out, CRYPTO_BYTES, &in, inlen);
  return restore(__real_crypto_auth(out, in, inlen, isolate(k, CRYPTO_KEYBYTES)));
}

WRAP(crypto_auth_verify, const u8* h, const u8* in, u64 inlen, const u8* k) {
  return restore(__real_crypto_auth_verify(isolate(h, CRYPTO_BYTES), isolate(in, inlen), inlen,
                                           isolate(k, CRYPTO_KEYBYTES)));
}
#endif
