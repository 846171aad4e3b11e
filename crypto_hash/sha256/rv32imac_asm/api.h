/* Generated from codegen/families/sha2.py. Do not edit. */
#define CRYPTO_BYTES 32
