/* Generated from codegen/families/photon.py. Do not edit. */
#define CRYPTO_BYTES 32
