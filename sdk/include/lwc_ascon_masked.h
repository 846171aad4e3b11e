/* Generated from src/library/include/lwc_ascon_masked.h. Do not edit. */
/* SPDX-License-Identifier: CC0-1.0 */
/* Ascon-AEAD128 with its key in two shares, against first-order power analysis. RV32I only.
 *
 * `masked` keeps the state in shares throughout. `levelled` does so only where the key is in it,
 * and is over twice as fast on long messages; it protects the key and the tag, but not a message
 * that is decrypted many times. Neither masks the message in your buffers.
 *
 * It is for cores whose register file has one-hot read ports, such as Ibex with RdataMuxCheck. On
 * stock Ibex it leaks, through the read multiplexer. Both verdicts come from simulation.
 *
 * Arguments, outputs and results are those of lwc_asconaead128_encrypt and _decrypt. Every call
 * renews the key's shares, so two threads must not use one key object at once. If the source of
 * randomness fails, a function returns LWC_ASCON_NO_RANDOMNESS and leaves the key as it was.
 * An encryption has then zeroed its output, as after any refusal.
 */
#ifndef LWC_ASCON_MASKED_H
#define LWC_ASCON_MASKED_H

#if !defined(LWC_ASCON_PORTABLE) && defined(__GNUC__) && defined(__riscv) && __riscv_xlen == 32 && \
    !defined(__riscv_32e) && !defined(__riscv_abi_rve)
#define LWC_ASCON_HAS_MASKING 1
#else
#define LWC_ASCON_HAS_MASKING 0
#endif

#if LWC_ASCON_HAS_MASKING && !defined(__ASSEMBLER__)
#include "lwc_ascon.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { LWC_ASCON_NO_RANDOMNESS = -4 };

/* `fill` writes bytes that an attacker cannot predict, and returns 0; or else it has failed.
 * A call of the library asks once, for at most 124 bytes. */
typedef struct {
  int (*fill)(void* context, uint8_t* out, size_t length);
  void* context;
} lwc_ascon_random;

/* Little-endian word i of the key is shares[i][0] ^ shares[i][1]. */
typedef struct {
  uint32_t shares[4][2];
} lwc_ascon_masked_key;

/* This reads the key itself, so call it where no attacker measures, or store the shares instead. */
LWC_ASCON_MUST_CHECK int lwc_ascon_mask_key(lwc_ascon_masked_key* masked, const uint8_t key[16],
                                            const lwc_ascon_random* random);

#define LWC_ASCON_MASKED_CALL(name)                                                                \
  LWC_ASCON_MUST_CHECK int name(uint8_t* out, const uint8_t* in, size_t length, const uint8_t* ad, \
                                size_t ad_length, const uint8_t nonce[16],                         \
                                lwc_ascon_masked_key* key, const lwc_ascon_random* random)

LWC_ASCON_MASKED_CALL(lwc_asconaead128_masked_encrypt);
LWC_ASCON_MASKED_CALL(lwc_asconaead128_masked_decrypt);
LWC_ASCON_MASKED_CALL(lwc_asconaead128_levelled_encrypt);
LWC_ASCON_MASKED_CALL(lwc_asconaead128_levelled_decrypt);

#ifdef __cplusplus
}
#endif

#endif
#endif
