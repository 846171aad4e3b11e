/* SUPERCOP's interface of a MAC, under its plain names. */
#ifndef CRYPTO_AUTH_H
#define CRYPTO_AUTH_H
#ifndef __ASSEMBLER__

int crypto_auth(unsigned char* out, const unsigned char* in, unsigned long long inlen,
                const unsigned char* k);

int crypto_auth_verify(const unsigned char* h, const unsigned char* in, unsigned long long inlen,
                       const unsigned char* k);

#endif
#endif
