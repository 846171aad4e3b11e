/* SUPERCOP's interface on the library's one-call functions. With an expanded key, every call of
 * ISAP pays for the expansion. */
#include "adapter.h"

#if defined(CRYPTO_KEYBYTES) && defined(CRYPTO_BYTES)

#if ASCON_EXTENDABLE
#define TAG(tag) tag, CRYPTO_BYTES
#else
#define TAG(tag) tag
#endif

int crypto_auth(unsigned char* out, const unsigned char* in, unsigned long long inlen,
                const unsigned char* k) {
  return PUBLIC()(TAG(out), in, (size_t)inlen, k);
}

int crypto_auth_verify(const unsigned char* h, const unsigned char* in, unsigned long long inlen,
                       const unsigned char* k) {
  return PUBLIC(_verify)(TAG(h), in, (size_t)inlen, k);
}

#elif defined(CRYPTO_KEYBYTES)

#ifdef ISAP_KEY_IS_EXPANDED
#define TAKE_KEY         \
  lwc_isap_key expanded; \
  EXPAND_KEY(&expanded, k)
#define KEY (&expanded)
#define DROP_KEY lwc_ascon_wipe(&expanded, sizeof expanded)
#else
#define TAKE_KEY
#define KEY k
#define DROP_KEY
#endif

int crypto_aead_encrypt(unsigned char* c, unsigned long long* clen, const unsigned char* m,
                        unsigned long long mlen, const unsigned char* ad, unsigned long long adlen,
                        const unsigned char* nsec, const unsigned char* npub,
                        const unsigned char* k) {
  (void)nsec;
  TAKE_KEY;
  *clen = mlen + CRYPTO_ABYTES;
  const int status = PUBLIC(_encrypt)(c, m, (size_t)mlen, ad, (size_t)adlen, npub, KEY);
  DROP_KEY;
  return status;
}

int crypto_aead_decrypt(unsigned char* m, unsigned long long* mlen, unsigned char* nsec,
                        const unsigned char* c, unsigned long long clen, const unsigned char* ad,
                        unsigned long long adlen, const unsigned char* npub,
                        const unsigned char* k) {
  (void)nsec;
  TAKE_KEY;
  const int status = PUBLIC(_decrypt)(m, c, (size_t)clen, ad, (size_t)adlen, npub, KEY);
  DROP_KEY;
  *mlen = status == LWC_ASCON_OK ? clen - CRYPTO_ABYTES : 0;
  return status;
}

#elif ASCON_CUSTOMIZED

int crypto_cxof(unsigned char* out, unsigned long long outlen, const unsigned char* in,
                unsigned long long inlen, const unsigned char* cs, unsigned long long cslen) {
  return PUBLIC()(out, (size_t)outlen, in, (size_t)inlen, cs, (size_t)cslen) ? -1 : 0;
}

#elif ASCON_EXTENDABLE

int crypto_xof(unsigned char* out, unsigned long long outlen, const unsigned char* in,
               unsigned long long inlen) {
  return PUBLIC()(out, (size_t)outlen, in, (size_t)inlen);
}

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  return PUBLIC()(out, CRYPTO_BYTES, in, (size_t)inlen);
}

#else

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  return PUBLIC()(out, in, (size_t)inlen);
}

#endif
