/* Draws the randomness of a masked call. Only assembly touches shares: a compiler might join them.
 */
#include "lwc_ascon_masked.h"

#if LWC_ASCON_HAS_MASKING

enum { KEY_WORDS = 4, STATE_WORDS = 10, VERDICT_WORDS = 7 };

/* glue/rv32_masked/entry.inc. The key's new masks come first in `masks`, and then the kernel's. */
typedef int kernel(uint8_t* out, unsigned long long* out_length, const uint8_t* in,
                   unsigned long long length, const uint8_t* ad, unsigned long long ad_length,
                   const uint8_t* nonce, lwc_ascon_masked_key* key, const uint32_t* masks);
kernel lwc_ascon_masked_kernel_seal, lwc_ascon_masked_kernel_open;
kernel lwc_ascon_levelled_kernel_seal, lwc_ascon_levelled_kernel_open;

static void erase(volatile uint32_t* words, size_t count) {
  while (count--) *words++ = 0;
}

int lwc_ascon_mask_key(lwc_ascon_masked_key* masked, const uint8_t key[16],
                       const lwc_ascon_random* random) {
  uint32_t masks[KEY_WORDS];
  const int failed = random->fill(random->context, (uint8_t*)masks, sizeof masks);
  for (size_t i = 0; i < KEY_WORDS && !failed; i++, key += 4) {
    const uint32_t word =
        key[0] | (uint32_t)key[1] << 8 | (uint32_t)key[2] << 16 | (uint32_t)key[3] << 24;
    masked->shares[i][0] = word ^ masks[i];
    masked->shares[i][1] = masks[i];
  }
  erase(masks, KEY_WORDS);
  return failed ? LWC_ASCON_NO_RANDOMNESS : LWC_ASCON_OK;
}

#define DEFINE_CALL(name, run, words)                                               \
  LWC_ASCON_MASKED_CALL(name) {                                                     \
    uint32_t masks[KEY_WORDS + (words)];                                            \
    unsigned long long out_length;                                                  \
    int status = LWC_ASCON_NO_RANDOMNESS;                                           \
    if (random->fill(random->context, (uint8_t*)masks, sizeof masks) == 0) {        \
      status = run(out, &out_length, in, length, ad, ad_length, nonce, key, masks); \
    }                                                                               \
    erase(masks, KEY_WORDS + (words));                                              \
    return status;                                                                  \
  }

/* clang-format off */
DEFINE_CALL(lwc_asconaead128_masked_encrypt, lwc_ascon_masked_kernel_seal, STATE_WORDS)
DEFINE_CALL(lwc_asconaead128_masked_decrypt, lwc_ascon_masked_kernel_open, STATE_WORDS + VERDICT_WORDS)
DEFINE_CALL(lwc_asconaead128_levelled_encrypt, lwc_ascon_levelled_kernel_seal, 2 * STATE_WORDS)
DEFINE_CALL(lwc_asconaead128_levelled_decrypt, lwc_ascon_levelled_kernel_open, 2 * STATE_WORDS + VERDICT_WORDS)
/* clang-format on */

#else
typedef int lwc_ascon_has_no_masking; /* C wants a declaration in every file. */
#endif
