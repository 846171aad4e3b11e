/* Generated from src/library/include/lwc_ascon.h.j2. Do not edit. */
/* SPDX-License-Identifier: CC0-1.0 */
/* Ascon (NIST SP 800-232 and v1.2) and ISAP v2.0 for firmware. New products should use
 * asconaead128, asconhash256, asconxof128 and asconcxof128.
 *
 * Lengths are in bytes, unless they are named bits. A pointer may have any alignment, and may be
 * NULL if its length is 0. Address 0 is an address like any other, except for a nonce's `mask`.
 * An output may be the same buffer as the message or the ciphertext. Any other overlap gives the
 * right answer or LWC_ASCON_OVERLAP.
 *
 * A call gives the right result or an error. A refused encryption zeroes its output, so that no
 * plaintext is sent; only if the message's own length is refused does it write nothing.
 *
 * Limits for one key, from SP 800-232, section 4.3. The library does not count for you.
 *   - Never encrypt twice with the same nonce.
 *   - Encrypt and decrypt at most 2^54 bytes in all, nonces included.
 *   - Use one tag length. With a tag of t bits, from 64 to 128, change the key before more than
 *     2^(t - 32) decryptions have failed. With a shorter tag, change it after the first failure.
 */
#ifndef LWC_ASCON_H
#define LWC_ASCON_H

#include <stddef.h>
#include <stdint.h>

#include "lwc_ascon_kernel.h"

#define LWC_ASCON_VERSION "2.0.0"
#define LWC_ASCON_VERSION_MAJOR 2
#define LWC_ASCON_VERSION_MINOR 0
#define LWC_ASCON_VERSION_PATCH 0

/* A program that ignores a result accepts forgeries, or sends what was never sealed. */
#if defined(__GNUC__) || defined(__clang__)
#define LWC_ASCON_MUST_CHECK __attribute__((warn_unused_result))
#elif defined(_MSC_VER)
#define LWC_ASCON_MUST_CHECK _Check_return_
#else
#define LWC_ASCON_MUST_CHECK
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* What every int function returns. Any error wipes the context, so every later call fails too. */
enum {
  LWC_ASCON_OK = 0,
  LWC_ASCON_FORGED = -1,
  LWC_ASCON_OUT_OF_ORDER = -2,
  LWC_ASCON_BAD_LENGTH = -3,
  LWC_ASCON_OVERLAP = -5,
  LWC_ASCON_BROKEN = -6 /* a self-test failed */
};

#define LWC_ASCON_KEY_BYTES 16
#define LWC_ASCON80PQ_KEY_BYTES 20
#define LWC_ASCON_NONCE_BYTES 16
#define LWC_ASCON_TAG_BYTES 16
#define LWC_ASCON_TAG_BITS 128
#define LWC_ASCON_DIGEST_BYTES 32
#define LWC_ASCON_MAX_CUSTOMIZATION_BYTES 256

/* The most that one call takes. More is usually a negative number, and is LWC_ASCON_BAD_LENGTH. */
#define LWC_ASCON_MAX_BYTES ((size_t)((size_t)-1 / 2 & 0x7fffffffUL))

/* ---- Authenticated encryption in one call ----
 *
 * encrypt writes length + 16 bytes: the ciphertext, then the tag. decrypt takes those, and writes
 * length - 16 bytes. If it returns LWC_ASCON_FORGED, Ascon has zeroed the output and ISAP has not
 * touched it. After any other error, decrypt has written nothing. */
LWC_ASCON_MUST_CHECK int lwc_asconaead128_encrypt(
    uint8_t* out, const uint8_t* message, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_asconaead128_decrypt(
    uint8_t* out, const uint8_t* ciphertext, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_ascon128av12_encrypt(
    uint8_t* out, const uint8_t* message, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_ascon128av12_decrypt(
    uint8_t* out, const uint8_t* ciphertext, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_ascon128v12_encrypt(
    uint8_t* out, const uint8_t* message, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_ascon128v12_decrypt(
    uint8_t* out, const uint8_t* ciphertext, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_ascon80pqv12_encrypt(
    uint8_t* out, const uint8_t* message, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const uint8_t key[20]);
LWC_ASCON_MUST_CHECK int lwc_ascon80pqv12_decrypt(
    uint8_t* out, const uint8_t* ciphertext, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const uint8_t key[20]);
LWC_ASCON_MUST_CHECK int lwc_isapa128av20_encrypt(
    uint8_t* out, const uint8_t* message, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_isapa128av20_decrypt(
    uint8_t* out, const uint8_t* ciphertext, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_isapa128v20_encrypt(
    uint8_t* out, const uint8_t* message, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_isapa128v20_decrypt(
    uint8_t* out, const uint8_t* ciphertext, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const uint8_t key[16]);
/* ---- Data that does not fit in RAM, such as a firmware update: sealed chunks ----
 *
 * This is STREAM (Hoang, Reyhanitabar, Rogaway and Vizar) on Ascon-AEAD128. Each chunk is sealed by
 * itself, 16 bytes longer, and none is released before its tag is checked. The nonce of chunk n,
 * from 0, is the prefix, n as 4 big-endian bytes, and a byte that is 1 for the last chunk and else 0.
 * Never use a prefix twice with one key, nor that key for any other call.
 *
 * A chunk that is changed, moved, repeated, left out or cut is LWC_ASCON_FORGED, and so is one for
 * which `is_last` is wrong. Chunk 2^32 - 1 must be the last, or it is LWC_ASCON_BAD_LENGTH. The
 * whole is complete only once the last chunk has opened, which lwc_ascon_chunks_end confirms. */

#define LWC_ASCON_CHUNK_PREFIX_BYTES 11

typedef struct {
  uint8_t nonce[16], phase;
} lwc_ascon_chunks;

void lwc_ascon_chunks_init(lwc_ascon_chunks* chunks, const uint8_t prefix[11]);
LWC_ASCON_MUST_CHECK int lwc_ascon_seal_chunk(
    uint8_t* out, const uint8_t* chunk, size_t length, const uint8_t* ad, size_t ad_length,
    lwc_ascon_chunks* chunks, const uint8_t key[16], int is_last);
LWC_ASCON_MUST_CHECK int lwc_ascon_open_chunk(
    uint8_t* out, const uint8_t* sealed, size_t length, const uint8_t* ad, size_t ad_length,
    lwc_ascon_chunks* chunks, const uint8_t key[16], int is_last);
LWC_ASCON_MUST_CHECK int lwc_ascon_chunks_end(lwc_ascon_chunks* chunks);

/* ---- Ascon-AEAD128 with a truncated tag or a masked nonce ----
 *
 * The tag is apart, and has 32 to 128 bits; SP 800-232 asks for a risk analysis below 64. It fills
 * (tag_bits + 7) / 8 bytes, and the unused high bits of the last are 0. `mask` is the second,
 * independent key of nonce masking, or NULL for none. It has nothing to do with power analysis. */

LWC_ASCON_MUST_CHECK int lwc_asconaead128_encrypt_detached(
    uint8_t* out, uint8_t* tag, unsigned tag_bits, const uint8_t* message, size_t length,
    const uint8_t* ad, size_t ad_length, const uint8_t nonce[16], const uint8_t key[16],
    const uint8_t* mask);
LWC_ASCON_MUST_CHECK int lwc_asconaead128_decrypt_detached(
    uint8_t* out, const uint8_t* tag, unsigned tag_bits, const uint8_t* ciphertext, size_t length,
    const uint8_t* ad, size_t ad_length, const uint8_t nonce[16], const uint8_t key[16],
    const uint8_t* mask);

/* ---- ISAP with an expanded key ----
 *
 * The same bytes as above, from the two states that the key leads to. A device that stores only
 * these never loads the key, which hinders simple power analysis. They are as secret as the key,
 * are the same on every CPU, and belong to one of the two variants. */

typedef struct {
  uint8_t encryption[40], authentication[40];
} lwc_isap_key;
void lwc_isapa128av20_expand_key(lwc_isap_key* expanded, const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_isapa128av20_expanded_encrypt(
    uint8_t* out, const uint8_t* message, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const lwc_isap_key* key);
LWC_ASCON_MUST_CHECK int lwc_isapa128av20_expanded_decrypt(
    uint8_t* out, const uint8_t* ciphertext, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const lwc_isap_key* key);
void lwc_isapa128v20_expand_key(lwc_isap_key* expanded, const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_isapa128v20_expanded_encrypt(
    uint8_t* out, const uint8_t* message, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const lwc_isap_key* key);
LWC_ASCON_MUST_CHECK int lwc_isapa128v20_expanded_decrypt(
    uint8_t* out, const uint8_t* ciphertext, size_t length, const uint8_t* ad, size_t ad_length,
    const uint8_t nonce[16], const lwc_isap_key* key);
/* ---- Hashing in one call ---- */

LWC_ASCON_MUST_CHECK int lwc_asconcxof128(
    uint8_t* out, size_t out_length, const uint8_t* message, size_t length,
    const uint8_t* customization, size_t customization_length);
LWC_ASCON_MUST_CHECK int lwc_asconhash256(
    uint8_t digest[32], const uint8_t* message, size_t length);
LWC_ASCON_MUST_CHECK int lwc_asconxof128(
    uint8_t* out, size_t out_length, const uint8_t* message, size_t length);
LWC_ASCON_MUST_CHECK int lwc_asconhashav12(
    uint8_t digest[32], const uint8_t* message, size_t length);
LWC_ASCON_MUST_CHECK int lwc_asconhashv12(
    uint8_t digest[32], const uint8_t* message, size_t length);
LWC_ASCON_MUST_CHECK int lwc_asconxofav12(
    uint8_t* out, size_t out_length, const uint8_t* message, size_t length);
LWC_ASCON_MUST_CHECK int lwc_asconxofv12(
    uint8_t* out, size_t out_length, const uint8_t* message, size_t length);
/* ---- Ascon-Mac, Ascon-Prf and Ascon-PrfShort in one call ----
 *
 * These are the designers' v1.3, as ascon-c has them, and are NOT part of SP 800-232. To derive keys
 * by the standard, give asconcxof128 the secret as its message and the purpose as its customization.
 *
 * Ascon-Prf gives output of any length, and verifies 16 bytes or more. Ascon-PrfShort takes up to 16
 * bytes. Verification takes constant time. All input is read before any output is written. */

LWC_ASCON_MUST_CHECK int lwc_asconmacv13(
    uint8_t tag[16], const uint8_t* message, size_t length, const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_asconmacv13_verify(
    const uint8_t tag[16], const uint8_t* message, size_t length, const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_asconprfsv13(
    uint8_t tag[16], const uint8_t* message, size_t length, const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_asconprfsv13_verify(
    const uint8_t tag[16], const uint8_t* message, size_t length, const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_asconprfv13(
    uint8_t tag[], size_t tag_length, const uint8_t* message, size_t length, const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_asconprfv13_verify(
    const uint8_t tag[], size_t tag_length, const uint8_t* message, size_t length, const uint8_t key[16]);
/* ---- Streams ----
 *
 * Any split of the input or the output gives the same bytes. Word-aligned pieces of a multiple of
 * 16 bytes are fastest. A context's fields are private. It may be copied, but a copy of an AEAD's
 * repeats its nonce. A final call wipes it; wipe one that you abandon yourself. A wiped context
 * refuses every call but init. */

typedef struct {
  uint32_t state[10];
  const struct lwc_ascon_variant* variant;
  uint8_t position, phase;
} lwc_ascon_sponge;

typedef struct {
  lwc_ascon_sponge sponge;
  uint32_t key[5];
} lwc_ascon_aead;

typedef struct {
  lwc_ascon_sponge sponge;
} lwc_ascon_hash;

typedef struct {
  lwc_ascon_sponge sponge;
} lwc_ascon_mac;

/* Zeroes memory, even if the compiler sees no further use of it. */
void lwc_ascon_wipe(void* memory, size_t length);

/* LWC_ASCON_OK if the bytes are equal and LWC_ASCON_FORGED if not, in constant time. */
LWC_ASCON_MUST_CHECK int lwc_ascon_compare(const void* a, const void* b, size_t length);

/* An AEAD takes: init; any number of ad; any number of encrypt_update; encrypt_final. Or likewise
 * to decrypt. tag_bits is LWC_ASCON_TAG_BITS, or for asconaead128 as few as 32. If init is given a
 * key or a nonce that lies in the context, it wipes the context.
 *
 * WARNING: the plaintext from decrypt_update is UNVERIFIED until decrypt_final has returned
 * LWC_ASCON_OK. Until then an attacker may have chosen it: do not act on it or pass it on, and
 * erase it if the tag is wrong. Sealed chunks have no such danger. */

void lwc_asconaead128_init(lwc_ascon_aead* aead, const uint8_t nonce[16], const uint8_t key[16]);
void lwc_ascon128av12_init(lwc_ascon_aead* aead, const uint8_t nonce[16], const uint8_t key[16]);
void lwc_ascon128v12_init(lwc_ascon_aead* aead, const uint8_t nonce[16], const uint8_t key[16]);
void lwc_ascon80pqv12_init(lwc_ascon_aead* aead, const uint8_t nonce[16], const uint8_t key[20]);
void lwc_asconaead128_init_masked(lwc_ascon_aead* aead, const uint8_t nonce[16],
                                  const uint8_t key[16], const uint8_t* mask);
LWC_ASCON_MUST_CHECK int lwc_ascon_aead_ad(lwc_ascon_aead* aead, const uint8_t* ad, size_t length);
LWC_ASCON_MUST_CHECK int lwc_ascon_encrypt_update(
    lwc_ascon_aead* aead, uint8_t* out, const uint8_t* in, size_t length);
LWC_ASCON_MUST_CHECK int lwc_ascon_decrypt_update(
    lwc_ascon_aead* aead, uint8_t* out, const uint8_t* in, size_t length);
LWC_ASCON_MUST_CHECK int lwc_ascon_encrypt_final(
    lwc_ascon_aead* aead, uint8_t* tag, unsigned tag_bits);
LWC_ASCON_MUST_CHECK int lwc_ascon_decrypt_final(
    lwc_ascon_aead* aead, const uint8_t* tag, unsigned tag_bits);

/* A hash takes: init; any number of update; final, of 32 bytes. An XOF may squeeze any number of
 * times before final, which gives its last bytes, if any. */

LWC_ASCON_MUST_CHECK int lwc_asconcxof128_init(
    lwc_ascon_hash* hash, const uint8_t* customization, size_t length);
void lwc_asconhash256_init(lwc_ascon_hash* hash);
void lwc_asconxof128_init(lwc_ascon_hash* hash);
void lwc_asconhashav12_init(lwc_ascon_hash* hash);
void lwc_asconhashv12_init(lwc_ascon_hash* hash);
void lwc_asconxofav12_init(lwc_ascon_hash* hash);
void lwc_asconxofv12_init(lwc_ascon_hash* hash);
LWC_ASCON_MUST_CHECK int lwc_ascon_hash_update(lwc_ascon_hash* hash, const uint8_t* in, size_t length);
LWC_ASCON_MUST_CHECK int lwc_ascon_hash_squeeze(lwc_ascon_hash* hash, uint8_t* out, size_t length);
LWC_ASCON_MUST_CHECK int lwc_ascon_hash_final(lwc_ascon_hash* hash, uint8_t* out, size_t length);

/* A MAC takes: init; any number of update; final or verify, of 16 bytes except for Ascon-Prf. If init
 * is given a key that lies in the context, it wipes the context. */

void lwc_asconmacv13_init(lwc_ascon_mac* mac, const uint8_t key[16]);
void lwc_asconprfsv13_init(lwc_ascon_mac* mac, const uint8_t key[16]);
void lwc_asconprfv13_init(lwc_ascon_mac* mac, const uint8_t key[16]);
LWC_ASCON_MUST_CHECK int lwc_ascon_mac_update(lwc_ascon_mac* mac, const uint8_t* in, size_t length);
LWC_ASCON_MUST_CHECK int lwc_ascon_mac_final(lwc_ascon_mac* mac, uint8_t* tag, size_t length);
LWC_ASCON_MUST_CHECK int lwc_ascon_mac_verify(lwc_ascon_mac* mac, const uint8_t* tag, size_t length);

/* ---- Self-tests for power-on ----
 *
 * Call that of each primitive that you use. It links only that primitive's one-call functions, checks
 * a known answer and the refusal of a forgery, and returns LWC_ASCON_OK or LWC_ASCON_BROKEN. */

LWC_ASCON_MUST_CHECK int lwc_asconaead128_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_asconcxof128_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_asconhash256_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_asconmacv13_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_asconprfsv13_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_asconprfv13_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_asconxof128_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_ascon128av12_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_ascon128v12_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_ascon80pqv12_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_asconhashav12_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_asconhashv12_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_asconxofav12_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_asconxofv12_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_isapa128av20_self_test(void);
LWC_ASCON_MUST_CHECK int lwc_isapa128v20_self_test(void);
/* ---- The permutation, on the five 64-bit words of the specification: 6, 8 or 12 rounds ---- */

LWC_ASCON_MUST_CHECK int lwc_ascon_permute(uint64_t state[5], unsigned rounds);

#ifdef __cplusplus
}
#endif

#endif
