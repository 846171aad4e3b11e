/* Generated from codegen/families/xoodoo.py. Do not edit. */
#define CRYPTO_BYTES 32
