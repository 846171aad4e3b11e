/* Generated from the ascon family in codegen/families. Do not edit. */
#define CRYPTO_KEYBYTES 16
#define CRYPTO_BYTES 16
#define CRYPTO_MAXMESSAGEBYTES 16
/* SPDX-License-Identifier: CC0-1.0 */
