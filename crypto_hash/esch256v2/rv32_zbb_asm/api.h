/* Generated from codegen/families/sparkle.py. Do not edit. */
#define CRYPTO_BYTES 32
