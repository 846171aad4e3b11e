/* Generated from src/ascon/rv32_masked/shares.h. Do not edit. */
/* The shared interface, as ascon-c's protected code has it. api.h gives the numbers of shares.
 *
 * A string of n bytes takes NUM_WORDS(n) little-endian words, each the XOR of its shares. The tag
 * follows the NUM_WORDS(mlen) words of the ciphertext. The shares of key and message must be fresh
 * for every call. The output may be the same array as the input.
 *
 * The program must define randombytes, as a source that an attacker cannot predict.
 *
 * The masking is for a two-stage Ibex whose register file has one-hot read ports (RdataMuxCheck).
 * It is tested on simulated power of that core alone. On stock Ibex, with a binary tree as the read
 * multiplexer, it leaks. Assume that it leaks on any other core too. */
#ifndef SHARES_H
#define SHARES_H

#include "api.h"

#ifdef CRYPTO_NAMESPACE
#define crypto_aead_encrypt_shared CRYPTO_NAMESPACE(encrypt_shared)
#define crypto_aead_decrypt_shared CRYPTO_NAMESPACE(decrypt_shared)
#define generate_shares_encrypt CRYPTO_NAMESPACE(generate_shares_encrypt)
#define generate_shares_decrypt CRYPTO_NAMESPACE(generate_shares_decrypt)
#define combine_shares_encrypt CRYPTO_NAMESPACE(combine_shares_encrypt)
#define combine_shares_decrypt CRYPTO_NAMESPACE(combine_shares_decrypt)
#endif

#ifndef __ASSEMBLER__
#include <stdint.h>

#define NUM_WORDS(bytes) (((bytes) + 7) / 8 * 2)

#define SHARED_WORD(count)  \
  struct {                  \
    uint32_t shares[count]; \
  }
typedef SHARED_WORD(NUM_SHARES_KEY) mask_key_uint32_t;
typedef SHARED_WORD(NUM_SHARES_NPUB) mask_npub_uint32_t;
typedef SHARED_WORD(NUM_SHARES_AD) mask_ad_uint32_t;
typedef SHARED_WORD(NUM_SHARES_M) mask_m_uint32_t;
typedef SHARED_WORD(NUM_SHARES_C) mask_c_uint32_t;

void randombytes(unsigned char* out, unsigned long long length);

int crypto_aead_encrypt_shared(mask_c_uint32_t* cs, unsigned long long* clen,
                               const mask_m_uint32_t* ms, unsigned long long mlen,
                               const mask_ad_uint32_t* ads, unsigned long long adlen,
                               const mask_npub_uint32_t* npubs, const mask_key_uint32_t* ks);
int crypto_aead_decrypt_shared(mask_m_uint32_t* ms, unsigned long long* mlen,
                               const mask_c_uint32_t* cs, unsigned long long clen,
                               const mask_ad_uint32_t* ads, unsigned long long adlen,
                               const mask_npub_uint32_t* npubs, const mask_key_uint32_t* ks);

/* These handle the bytes themselves, so they are not protected. clen includes the tag. */
void generate_shares_encrypt(const unsigned char* m, mask_m_uint32_t* ms, unsigned long long mlen,
                             const unsigned char* ad, mask_ad_uint32_t* ads,
                             unsigned long long adlen, const unsigned char* npub,
                             mask_npub_uint32_t* npubs, const unsigned char* k,
                             mask_key_uint32_t* ks);
void generate_shares_decrypt(const unsigned char* c, mask_c_uint32_t* cs, unsigned long long clen,
                             const unsigned char* ad, mask_ad_uint32_t* ads,
                             unsigned long long adlen, const unsigned char* npub,
                             mask_npub_uint32_t* npubs, const unsigned char* k,
                             mask_key_uint32_t* ks);
void combine_shares_encrypt(const mask_c_uint32_t* cs, unsigned char* c, unsigned long long clen);
void combine_shares_decrypt(const mask_m_uint32_t* ms, unsigned char* m, unsigned long long mlen);

#endif
#endif
