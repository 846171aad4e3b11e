/* The customized XOF interface of ascon-c. */
#ifndef CRYPTO_CXOF_H
#define CRYPTO_CXOF_H
#ifndef __ASSEMBLER__

int crypto_cxof(unsigned char* out, unsigned long long outlen, const unsigned char* in,
                unsigned long long inlen, const unsigned char* cs, unsigned long long cslen);

#endif
#endif
