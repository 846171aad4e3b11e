/* Generated from src/common/aead_api.h. Do not edit. */
/* The entry points of an AEAD, on the including file's `run_mode`, which takes a state of
 * zeros and leaves the tag at its TAG_POSITION. */
#include "compare.h"
#include "crypto_aead.h"

int crypto_aead_encrypt(unsigned char* c, unsigned long long* clen, const unsigned char* m,
                        unsigned long long mlen, const unsigned char* ad, unsigned long long adlen,
                        const unsigned char* nsec, const unsigned char* npub,
                        const unsigned char* k) {
  state s;
  wipe_state(&s);
  (void)nsec;
  run_mode(&s, 0, c, m, (size_t)mlen, ad, (size_t)adlen, npub, k);
  get_bytes(c + mlen, &s, TAG_POSITION, CRYPTO_ABYTES);
  wipe_state(&s);
  *clen = (size_t)mlen + CRYPTO_ABYTES;
  return 0;
}

int crypto_aead_decrypt(unsigned char* m, unsigned long long* mlen, unsigned char* nsec,
                        const unsigned char* c, unsigned long long clen, const unsigned char* ad,
                        unsigned long long adlen, const unsigned char* npub,
                        const unsigned char* k) {
  state s;
  wipe_state(&s);
  (void)nsec;
  *mlen = 0;
  if (clen < CRYPTO_ABYTES) return -1;
  const size_t length = (size_t)(clen - CRYPTO_ABYTES);

  run_mode(&s, 1, m, c, length, ad, (size_t)adlen, npub, k);
  const int authentic = state_matches(&s, TAG_POSITION, c + length, CRYPTO_ABYTES);
  wipe_state(&s);
  if (!authentic) {
    WIPE(uint8_t, m, length);
    return -1;
  }
  *mlen = length;
  return 0;
}
