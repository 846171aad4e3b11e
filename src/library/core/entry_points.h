/* What a unit's mode defines, under the unit's prefix. Hashes and ISAP have SUPERCOP's functions.
 */
#ifndef LWC_ASCON_ENTRY_POINTS_H
#define LWC_ASCON_ENTRY_POINTS_H

#include <stddef.h>
#include <stdint.h>

#define crypto_aead_encrypt CRYPTO_NAMESPACE(encrypt)
#define crypto_aead_decrypt CRYPTO_NAMESPACE(decrypt)
#define crypto_hash CRYPTO_NAMESPACETOP
#define crypto_xof CRYPTO_NAMESPACE(xof)
#define crypto_cxof CRYPTO_NAMESPACETOP
#define crypto_permute CRYPTO_NAMESPACE(permute)

typedef unsigned long long supercop_length;

int crypto_permute(unsigned char* state, unsigned rounds, unsigned times);

#if defined(CRYPTO_KEYBYTES)
int crypto_aead_encrypt(uint8_t* c, supercop_length* clen, const uint8_t* m, supercop_length mlen,
                        const uint8_t* ad, supercop_length adlen, const uint8_t* nsec,
                        const uint8_t* npub, const uint8_t* k);
int crypto_aead_decrypt(uint8_t* m, supercop_length* mlen, uint8_t* nsec, const uint8_t* c,
                        supercop_length clen, const uint8_t* ad, supercop_length adlen,
                        const uint8_t* npub, const uint8_t* k);

/* An Ascon AEAD in one call. `decrypting` is -1 or 0. In both directions it writes the right tag
 * to `tag`, which may be the nonce. A mode in C puts a macro in its place. */
void CRYPTO_NAMESPACE(duplex)(uint8_t* out, const uint8_t* in, size_t length, const uint8_t* ad,
                              size_t ad_length, const uint8_t* nonce, const uint8_t* key,
                              uint8_t* tag, int decrypting);
#elif ASCON_CUSTOMIZED
int crypto_cxof(uint8_t* out, supercop_length outlen, const uint8_t* in, supercop_length inlen,
                const uint8_t* cs, supercop_length cslen);
#else
int crypto_hash(uint8_t* out, const uint8_t* in, supercop_length inlen);
int crypto_xof(uint8_t* out, supercop_length outlen, const uint8_t* in, supercop_length inlen);
#endif

#endif
