/* Generated from codegen/families/romulus.py. Do not edit. */
#define CRYPTO_BYTES 32
