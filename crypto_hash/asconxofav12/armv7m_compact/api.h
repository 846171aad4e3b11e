/* Generated from codegen/families/ascon.py. Do not edit. */
#define CRYPTO_BYTES 32
