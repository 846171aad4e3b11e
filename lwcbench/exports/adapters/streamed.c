/* SUPERCOP's interface on the library's streams, so that the bench can check and time them. */
#include "adapter.h"

#ifndef PIECE
#define PIECE 512
#endif

/* An error wipes the context, so the final call reports it. */
#define PIECEWISE(call) \
  if ((call) != LWC_ASCON_OK) break

#define FOR_PIECES(total)    \
  for (size_t at = 0, piece; \
       (piece = (size_t)(total) - at, piece = piece < PIECE ? piece : PIECE); at += piece)

#if defined(CRYPTO_KEYBYTES) && defined(CRYPTO_BYTES)

static void start(lwc_ascon_mac* mac, const uint8_t* in, size_t length, const uint8_t* key) {
  PUBLIC(_init)(mac, key);
  FOR_PIECES(length) PIECEWISE(lwc_ascon_mac_update(mac, in + at, piece));
}

int crypto_auth(unsigned char* out, const unsigned char* in, unsigned long long inlen,
                const unsigned char* k) {
  lwc_ascon_mac mac;
  start(&mac, in, (size_t)inlen, k);
  return lwc_ascon_mac_final(&mac, out, CRYPTO_BYTES);
}

int crypto_auth_verify(const unsigned char* h, const unsigned char* in, unsigned long long inlen,
                       const unsigned char* k) {
  lwc_ascon_mac mac;
  start(&mac, in, (size_t)inlen, k);
  return lwc_ascon_mac_verify(&mac, h, CRYPTO_BYTES);
}

#elif defined(CRYPTO_KEYBYTES)

static void start(lwc_ascon_aead* aead, const uint8_t* ad, size_t length, const uint8_t* nonce,
                  const uint8_t* key) {
  PUBLIC(_init)(aead, nonce, key);
  FOR_PIECES(length) PIECEWISE(lwc_ascon_aead_ad(aead, ad + at, piece));
}

int crypto_aead_encrypt(unsigned char* c, unsigned long long* clen, const unsigned char* m,
                        unsigned long long mlen, const unsigned char* ad, unsigned long long adlen,
                        const unsigned char* nsec, const unsigned char* npub,
                        const unsigned char* k) {
  lwc_ascon_aead aead;
  (void)nsec;
  start(&aead, ad, (size_t)adlen, npub, k);
  FOR_PIECES(mlen) PIECEWISE(lwc_ascon_encrypt_update(&aead, c + at, m + at, piece));
  *clen = mlen + CRYPTO_ABYTES;
  return lwc_ascon_encrypt_final(&aead, c + mlen, LWC_ASCON_TAG_BITS);
}

int crypto_aead_decrypt(unsigned char* m, unsigned long long* mlen, unsigned char* nsec,
                        const unsigned char* c, unsigned long long clen, const unsigned char* ad,
                        unsigned long long adlen, const unsigned char* npub,
                        const unsigned char* k) {
  lwc_ascon_aead aead;
  (void)nsec;
  *mlen = 0;
  if (clen < CRYPTO_ABYTES) return -1;
  const size_t length = (size_t)clen - CRYPTO_ABYTES;
  start(&aead, ad, (size_t)adlen, npub, k);
  FOR_PIECES(length) PIECEWISE(lwc_ascon_decrypt_update(&aead, m + at, c + at, piece));
  if (lwc_ascon_decrypt_final(&aead, c + length, LWC_ASCON_TAG_BITS) != LWC_ASCON_OK) {
    lwc_ascon_wipe(m, length);
    return -1;
  }
  *mlen = length;
  return 0;
}

#else

static int finish(lwc_ascon_hash* hash, uint8_t* out, size_t out_length, const uint8_t* in,
                  size_t length) {
  FOR_PIECES(length) PIECEWISE(lwc_ascon_hash_update(hash, in + at, piece));
  if (!ASCON_EXTENDABLE && !ASCON_CUSTOMIZED) return lwc_ascon_hash_final(hash, out, out_length);
  FOR_PIECES(out_length) PIECEWISE(lwc_ascon_hash_squeeze(hash, out + at, piece));
  return lwc_ascon_hash_final(hash, NULL, 0);
}

#if ASCON_CUSTOMIZED
int crypto_cxof(unsigned char* out, unsigned long long outlen, const unsigned char* in,
                unsigned long long inlen, const unsigned char* cs, unsigned long long cslen) {
  lwc_ascon_hash hash;
  if (PUBLIC(_init)(&hash, cs, (size_t)cslen) != LWC_ASCON_OK) return -1;
  return finish(&hash, out, (size_t)outlen, in, (size_t)inlen);
}
#else
int crypto_xof(unsigned char* out, unsigned long long outlen, const unsigned char* in,
               unsigned long long inlen) {
  lwc_ascon_hash hash;
  PUBLIC(_init)(&hash);
  return finish(&hash, out, (size_t)outlen, in, (size_t)inlen);
}

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  return crypto_xof(out, CRYPTO_BYTES, in, inlen);
}
#endif

#endif
