/* SUPERCOP's source of randomness. firmware/randomness.c serves it. */
void randombytes(unsigned char* out, unsigned long long length);
