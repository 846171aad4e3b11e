/* The library's masked calls behind SUPERCOP's functions and the shared ones.
 * The including file defines ENCRYPT and DECRYPT. */
#include <string.h>

#include "crypto_aead.h"
#include "library/include/lwc_ascon_masked.h"
#include "randombytes.h"

typedef unsigned char u8;
typedef unsigned long long u64;

/* A source that fails, after it has written, when the nonce starts with the word "fail". */
static int fill(void* nonce, uint8_t* out, size_t length) {
  randombytes(out, length);
  return nonce && memcmp(nonce, "fail", 4) == 0;
}

int crypto_aead_encrypt_shared(u8* c, u64* clen, const u8* m, u64 mlen, const u8* ad, u64 adlen,
                               const u8* npub, lwc_ascon_masked_key* key) {
  const lwc_ascon_random random = {fill, (void*)npub};
  *clen = mlen + 16;
  return ENCRYPT(c, m, (size_t)mlen, ad, (size_t)adlen, npub, key, &random);
}

int crypto_aead_decrypt_shared(u8* m, u64* mlen, const u8* c, u64 clen, const u8* ad, u64 adlen,
                               const u8* npub, lwc_ascon_masked_key* key) {
  const lwc_ascon_random random = {fill, (void*)npub};
  const int status = DECRYPT(m, c, (size_t)clen, ad, (size_t)adlen, npub, key, &random);
  *mlen = status ? 0 : clen - 16;
  return status;
}

static lwc_ascon_masked_key masked(const u8* k) {
  const lwc_ascon_random random = {fill, NULL};
  lwc_ascon_masked_key key;
  while (lwc_ascon_mask_key(&key, k, &random) != LWC_ASCON_OK) continue;
  return key;
}

/* Encrypts twice, so that the renewed shares are used too. Returns 1 if some were not renewed. */
int crypto_aead_encrypt(u8* c, u64* clen, const u8* m, u64 mlen, const u8* ad, u64 adlen,
                        const u8* nsec, const u8* npub, const u8* k) {
  lwc_ascon_masked_key key = masked(k);
  const lwc_ascon_masked_key before = key;
  u8 tag[16];
  const int status = crypto_aead_encrypt_shared(tag, clen, nsec, 0, nsec, 0, npub, &key);
  for (int i = 0; i < 8; i++) {
    if ((key.shares[i / 2][i % 2] == before.shares[i / 2][i % 2]) != (status != 0)) return 1;
  }
  return crypto_aead_encrypt_shared(c, clen, m, mlen, ad, adlen, npub, &key);
}

int crypto_aead_decrypt(u8* m, u64* mlen, u8* nsec, const u8* c, u64 clen, const u8* ad, u64 adlen,
                        const u8* npub, const u8* k) {
  lwc_ascon_masked_key key = masked(k);
  (void)nsec;
  return crypto_aead_decrypt_shared(m, mlen, c, clen, ad, adlen, npub, &key);
}

void generate_shares_encrypt(const u8* in, u8* ins, u64 length, const u8* ad, u8* ads, u64 adlen,
                             const u8* npub, u8* npubs, const u8* k, lwc_ascon_masked_key* key) {
  memcpy(ins, in, (size_t)length);
  memcpy(ads, ad, (size_t)adlen);
  memcpy(npubs, npub, 16);
  *key = masked(k);
}

void combine_shares_encrypt(const u8* outs, u8* out, u64 length) {
  memcpy(out, outs, (size_t)length);
}

__typeof__(generate_shares_encrypt) generate_shares_decrypt
    __attribute__((alias("generate_shares_encrypt")));
__typeof__(combine_shares_encrypt) combine_shares_decrypt
    __attribute__((alias("combine_shares_encrypt")));
