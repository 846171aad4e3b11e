/* SUPERCOP's hash interface, under its plain name. */
#ifndef CRYPTO_HASH_H
#define CRYPTO_HASH_H
#ifndef __ASSEMBLER__

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen);

#endif
#endif
