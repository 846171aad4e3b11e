/* Calls an implementation with its secrets marked undefined, so that Valgrind objects to a branch
 * or an address that depends on them. Prints the lengths of the first call that it objects to. */
#include <stdio.h>
#include <valgrind/memcheck.h>

#include "implementation/api.h"
#include OPERATION_HEADER

enum { LONGEST = 300, ROOM = LONGEST + 256 };

static unsigned char message[ROOM], ad[ROOM], out[ROOM] __attribute__((aligned(16)));
static const unsigned lengths[] = {0,  1,  3,  4,  7,  8,  9,  15, 16,
                                   17, 24, 31, 32, 33, 47, 64, 65, LONGEST};

#define SECRET(buffer) VALGRIND_MAKE_MEM_UNDEFINED(buffer, sizeof buffer)
#define PUBLIC(buffer) VALGRIND_MAKE_MEM_DEFINED(buffer, sizeof buffer)

void crypto_declassify(void* data, unsigned long long length) {
  VALGRIND_MAKE_MEM_DEFINED(data, length);
}

#if defined(IS_crypto_aead)
static const char* call(unsigned length, unsigned ad_length, unsigned skew) {
  static unsigned char key[ROOM], nonce[ROOM], nsec[ROOM];
  unsigned long long sealed, opened;
  SECRET(key);
  SECRET(nsec);
  crypto_aead_encrypt(out + skew, &sealed, message + skew, length, ad + skew, ad_length, nsec,
                      nonce + skew, key + skew);
  if (VALGRIND_COUNT_ERRORS) return "encryption";
  PUBLIC(out);
  for (int forged = 0; forged < 2; forged++) {
    out[skew + sealed - 1] ^= forged;
    crypto_aead_decrypt(message + skew, &opened, nsec, out + skew, sealed, ad + skew, ad_length,
                        nonce + skew, key + skew);
    if (VALGRIND_COUNT_ERRORS) return forged ? "decryption with a wrong tag" : "decryption";
  }
  return NULL;
}
#elif defined(IS_crypto_auth)
#include "longest_message.h"

static const char* call(unsigned length, unsigned second, unsigned skew) {
  static unsigned char key[ROOM];
  if (LONGEST_MESSAGE && length > LONGEST_MESSAGE) return NULL;
  SECRET(key);
  crypto_auth(out + skew, message + skew, length, key + skew);
  if (VALGRIND_COUNT_ERRORS) return "authentication";
  for (int forged = 0; forged < 2; forged++) {
    out[skew] ^= forged;
    crypto_auth_verify(out + skew, message + skew, length, key + skew);
    if (VALGRIND_COUNT_ERRORS) return forged ? "verification of a wrong tag" : "verification";
  }
  return NULL;
}
#else
int crypto_xof(unsigned char*, unsigned long long, const unsigned char*, unsigned long long);

/* The second length is that of the customization string and of the output. */
static const char* call(unsigned length, unsigned second, unsigned skew) {
#if defined(IS_crypto_cxof)
  crypto_cxof(out + skew, second, message + skew, length, ad + skew, second);
#else
  crypto_hash(out + skew, message + skew, length);
#ifdef HAS_crypto_xof
  crypto_xof(out + skew, second, message + skew, length);
#endif
#endif
  return VALGRIND_COUNT_ERRORS ? "hashing" : NULL;
}
#endif

int main(void) {
  const unsigned count = sizeof lengths / sizeof *lengths;
  for (unsigned i = 0; i < count; i++) {
    for (unsigned skew = 0; skew < 2; skew++) {
      const unsigned second = lengths[i * 5 % (count - 1)];
      SECRET(message);
      const char* function = call(lengths[i], second, skew);
      if (function) {
        printf("%s of a message of %u bytes, with %u of other data\n", function, lengths[i],
               second);
        return 0;
      }
    }
  }
  puts("clean");
  return 0;
}
