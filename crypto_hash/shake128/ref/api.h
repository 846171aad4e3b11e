/* Generated from codegen/families/keccak.py. Do not edit. */
#define CRYPTO_BYTES 168
