/* Generated from the aes family in codegen/families. Do not edit. */
#define CRYPTO_KEYBYTES 16
#define CRYPTO_NSECBYTES 0
#define CRYPTO_NPUBBYTES 12
#define CRYPTO_ABYTES 16
#define CRYPTO_NOOVERLAP 1
/* SPDX-License-Identifier: CC0-1.0 */
