/* Generated from src/ascon/entry/duplex_entry.h. Do not edit. */
/* SUPERCOP's entry points, on the including file's `run_duplex`. That is never inlined, and writes
 * the right tag in both directions. */
#include "api.h"
#include "crypto_aead.h"
#include "stack_wipe.h"
#include "tags.h"

int crypto_aead_encrypt(unsigned char* c, unsigned long long* clen, const unsigned char* m,
                        unsigned long long mlen, const unsigned char* ad, unsigned long long adlen,
                        const unsigned char* nsec, const unsigned char* npub,
                        const unsigned char* k) {
  (void)nsec;
  *clen = (size_t)mlen + CRYPTO_ABYTES;
  run_duplex(c, m, (size_t)mlen, ad, (size_t)adlen, npub, k, c + mlen, 0);
  wipe_stack();
  return 0;
}

int crypto_aead_decrypt(unsigned char* m, unsigned long long* mlen, unsigned char* nsec,
                        const unsigned char* c, unsigned long long clen, const unsigned char* ad,
                        unsigned long long adlen, const unsigned char* npub,
                        const unsigned char* k) {
  uint32_t expected[TAG_WORDS];
  const size_t length = (size_t)clen - CRYPTO_ABYTES;
  (void)nsec;
  *mlen = 0;
  if (clen < CRYPTO_ABYTES) return -1;
  run_duplex(m, c, length, ad, (size_t)adlen, npub, k, (uint8_t*)expected, -1);
  const int authentic = tag_matches(expected, c + length);
  wipe_stack();
  if (!authentic) {
    WIPE(uint8_t, m, length);
    return -1;
  }
  *mlen = length;
  return 0;
}
