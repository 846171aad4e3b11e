/* Generated from the ascon family in codegen/families. Do not edit. */
#define CRYPTO_BYTES 32
/* SPDX-License-Identifier: CC0-1.0 */
