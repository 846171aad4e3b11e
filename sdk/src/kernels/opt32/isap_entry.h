/* Generated from src/ascon/entry/isap_entry.h. Do not edit. */
/* SUPERCOP's entry points, on the including file's `apply_keystream` and `authenticate`, which are
 * never inlined. */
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
  apply_keystream(c, m, (size_t)mlen, k, npub);
  authenticate(c + mlen, k, npub, ad, (size_t)adlen, c, (size_t)mlen);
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

  /* Nothing is decrypted until the tag is known to be right. */
  authenticate((uint8_t*)expected, k, npub, ad, (size_t)adlen, c, length);
  const int authentic = tag_matches(expected, c + length);
  if (authentic) apply_keystream(m, c, length, k, npub);
  wipe_stack();
  if (!authentic) return -1;
  *mlen = length;
  return 0;
}
