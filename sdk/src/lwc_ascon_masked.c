/* Generated from src/library/lwc_ascon_masked.c. Do not edit. */
/* Checks a masked call and draws its randomness. Only assembly touches the shares of a masked key,
 * since a compiler might join them. */
#include "lwc_ascon_masked.h"

#if LWC_ASCON_HAS_MASKING
#include "core/arguments.h"
#include "core/secrets.h"
#include "core/stack_wipe.h"

enum { KEY_WORDS = 4, STATE_WORDS = 10, VERDICT_WORDS = 7 };

/* The kernel's entry.inc. The key's new masks come first in `masks`, and then the kernel's. */
typedef int kernel(uint8_t* out, unsigned long long* out_length, const uint8_t* in,
                   unsigned long long length, const uint8_t* ad, unsigned long long ad_length,
                   const uint8_t* nonce, lwc_ascon_masked_key* key, const uint32_t* masks);
kernel lwc_ascon_masked_kernel_seal, lwc_ascon_masked_kernel_open;
kernel lwc_ascon_levelled_kernel_seal, lwc_ascon_levelled_kernel_open;

/* The whole key is read before a share is written, since it may lie where they go. */
NEVER_INLINE int split_key(lwc_ascon_masked_key* masked, const uint8_t* key,
                           const lwc_ascon_random* random) {
  uint32_t masks[KEY_WORDS], sums[KEY_WORDS];
  const int failed = random->fill(random->context, (uint8_t*)masks, sizeof masks);
  for (size_t i = 0; i < KEY_WORDS && !failed; i++, key += 4) {
    sums[i] = masks[i] ^
              (key[0] | (uint32_t)key[1] << 8 | (uint32_t)key[2] << 16 | (uint32_t)key[3] << 24);
  }
  for (size_t i = 0; i < KEY_WORDS && !failed; i++) {
    masked->shares[i][0] = sums[i];
    masked->shares[i][1] = masks[i];
  }
  WIPE(uint32_t, masks, KEY_WORDS);
  WIPE(uint32_t, sums, KEY_WORDS);
  return failed ? LWC_ASCON_NO_RANDOMNESS : LWC_ASCON_OK;
}

int lwc_ascon_mask_key(lwc_ascon_masked_key* masked, const uint8_t key[16],
                       const lwc_ascon_random* random) {
  ANY_ADDRESS(masked);
  ANY_ADDRESS(key);
  const int status = split_key(masked, key, random);
  wipe_stack();
  return status;
}

/* The key's shares change before anything is read, so no input may lie in them. */
static int check_masked(const uint8_t* out, size_t out_length, const uint8_t* in, size_t length,
                        const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                        const lwc_ascon_masked_key* key) {
  const int status = check_aead(out, out_length, in, length, ad_length, key, sizeof *key);
  if (status != LWC_ASCON_OK) return status;
  if (overlap(in, length, key, sizeof *key) || overlap(ad, ad_length, key, sizeof *key) ||
      overlap(nonce, LWC_ASCON_NONCE_BYTES, key, sizeof *key)) {
    return LWC_ASCON_OVERLAP;
  }
  return LWC_ASCON_OK;
}

#define DEFINE_CALL(name, run, sealing, words)                                                  \
  LWC_ASCON_MASKED_CALL(name) {                                                                 \
    uint32_t masks[KEY_WORDS + (words)];                                                        \
    unsigned long long written;                                                                 \
    if (is_too_long(length)) return LWC_ASCON_BAD_LENGTH;                                       \
    if (!(sealing) && length < LWC_ASCON_TAG_BYTES) return LWC_ASCON_FORGED;                    \
    const size_t out_length =                                                                   \
        (sealing) ? length + LWC_ASCON_TAG_BYTES : length - LWC_ASCON_TAG_BYTES;                \
    ANY_AEAD_ADDRESSES(out, in, ad, nonce, key);                                                \
    int status = check_masked(out, out_length, in, length, ad, ad_length, nonce, key);          \
    if (status == LWC_ASCON_OK && random->fill(random->context, (uint8_t*)masks, sizeof masks)) \
      status = LWC_ASCON_NO_RANDOMNESS;                                                         \
    if (status == LWC_ASCON_OK) {                                                               \
      status = run(out, &written, in, length, ad, ad_length, nonce, key, masks);                \
    } else if (sealing) {                                                                       \
      lwc_ascon_zero(out, out_length, status);                                                  \
    }                                                                                           \
    WIPE(uint32_t, masks, KEY_WORDS + (words));                                                 \
    return status;                                                                              \
  }

/* clang-format off */
DEFINE_CALL(lwc_asconaead128_masked_encrypt, lwc_ascon_masked_kernel_seal, 1, STATE_WORDS)
DEFINE_CALL(lwc_asconaead128_masked_decrypt, lwc_ascon_masked_kernel_open, 0, STATE_WORDS + VERDICT_WORDS)
DEFINE_CALL(lwc_asconaead128_levelled_encrypt, lwc_ascon_levelled_kernel_seal, 1, 2 * STATE_WORDS)
DEFINE_CALL(lwc_asconaead128_levelled_decrypt, lwc_ascon_levelled_kernel_open, 0, 2 * STATE_WORDS + VERDICT_WORDS)
/* clang-format on */

#else
typedef int lwc_ascon_has_no_masking; /* C wants a declaration in every file. */
#endif
