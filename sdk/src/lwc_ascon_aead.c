/* Ascon's authenticated encryption as a stream. */
#include "sponge.h"
#include "tags.h"

enum { NONCE_WORD = 6, TAG_WORD = 6 };

static inline void xor_key(const lwc_ascon_aead* aead, uint32_t* words) {
  words[0] ^= aead->key[0];
  words[1] ^= aead->key[1];
  words[2] ^= aead->key[2];
  words[3] ^= aead->key[3];
  if (aead->sponge.variant->key_bytes > 16) words[4] ^= aead->key[4];
}

/* Both ends of the mode finish in the same way. */
static void permute_and_add_key(lwc_ascon_aead* aead) {
  const struct lwc_ascon_variant* const variant = aead->sponge.variant;
  uint32_t* const state = aead->sponge.state;
  variant->blocks(NULL, NULL, variant->rate, state, STEP_ROUNDS_A);
  xor_key(aead, state + STATE_WORDS - variant->key_bytes / 4);
}

void lwc_ascon_aead_start(lwc_ascon_aead* aead, const uint8_t* nonce, const uint8_t* key,
                          const struct lwc_ascon_variant* variant, const lwc_ascon_lane* iv) {
  uint32_t* const state = aead->sponge.state;
  const size_t last = variant->key_bytes / 4u - 1; /* word of the key */
  aead->sponge.variant = variant;
  aead->sponge.position = 0;
  aead->sponge.phase = PHASE_STARTED;
  aead->key[4] = 0;
  lwc_ascon_copy(aead->key, key, variant->key_bytes);
  lwc_ascon_copy(state + NONCE_WORD, nonce, LWC_ASCON_NONCE_BYTES);
  state[0] = iv->words[0];
  state[1] = iv->words[1];
  if (last > 3) state[1] ^= aead->key[0]; /* a longer key starts within the IV */
  state[2] = aead->key[last - 3];
  state[3] = aead->key[last - 2];
  state[4] = aead->key[last - 1];
  state[5] = aead->key[last];
  permute_and_add_key(aead);
}

static int takes_ad(const lwc_ascon_sponge* sponge) {
  return sponge->phase == PHASE_STARTED || sponge->phase == PHASE_AD;
}

int lwc_ascon_aead_ad(lwc_ascon_aead* aead, const uint8_t* ad, size_t length) {
  if (!takes_ad(&aead->sponge)) return LWC_ASCON_OUT_OF_ORDER;
  if (length == 0) return LWC_ASCON_OK; /* empty associated data is not padded */
  aead->sponge.phase = PHASE_AD;
  lwc_ascon_sponge_run(NULL, ad, length, &aead->sponge, STEP_ABSORB);
  return LWC_ASCON_OK;
}

static int may_enter(const lwc_ascon_sponge* sponge, uint8_t phase) {
  return sponge->phase == phase || takes_ad(sponge);
}

/* Ends the associated data, if that is still to do. */
static inline void enter(lwc_ascon_sponge* sponge, uint8_t phase) {
  if (sponge->phase == phase) return;
  if (sponge->phase == PHASE_AD) {
    lwc_ascon_sponge_pad(sponge);
    lwc_ascon_sponge_permute(sponge, STEP_ROUNDS_B);
  }
  STATE_BYTE(sponge, 4 * STATE_WORDS - 1) ^= sponge->variant->big_endian ? 0x01 : 0x80;
  sponge->phase = phase;
}

static int update(lwc_ascon_aead* aead, uint8_t* out, const uint8_t* in, size_t length,
                  uint8_t phase) {
  if (!may_enter(&aead->sponge, phase)) return LWC_ASCON_OUT_OF_ORDER;
  enter(&aead->sponge, phase);
  lwc_ascon_sponge_run(out, in, length, &aead->sponge,
                       phase == PHASE_ENCRYPTING ? STEP_ENCRYPT : STEP_DECRYPT);
  return LWC_ASCON_OK;
}

int lwc_ascon_encrypt_update(lwc_ascon_aead* aead, uint8_t* out, const uint8_t* in, size_t length) {
  return update(aead, out, in, length, PHASE_ENCRYPTING);
}

int lwc_ascon_decrypt_update(lwc_ascon_aead* aead, uint8_t* out, const uint8_t* in, size_t length) {
  return update(aead, out, in, length, PHASE_DECRYPTING);
}

/* Leaves the full tag in the state, at TAG_WORD. */
static int finalize(lwc_ascon_aead* aead, uint8_t phase, unsigned tag_bits) {
  lwc_ascon_sponge* sponge = &aead->sponge;
  if (!may_enter(sponge, phase)) return LWC_ASCON_OUT_OF_ORDER;
  /* Only SP 800-232, which is the little-endian one, defines truncation. */
  const unsigned least = sponge->variant->big_endian ? FULL_TAG_BITS : LEAST_TAG_BITS;
  if (tag_bits < least || tag_bits > FULL_TAG_BITS) return LWC_ASCON_BAD_LENGTH;

  enter(sponge, phase);
  lwc_ascon_sponge_pad(sponge);
  xor_key(aead, sponge->state + sponge->variant->rate / 4);
  permute_and_add_key(aead);
  return LWC_ASCON_OK;
}

static void forget(lwc_ascon_aead* aead) {
  volatile uint32_t* const key = aead->key;
  key[0] = 0, key[1] = 0, key[2] = 0, key[3] = 0, key[4] = 0;
  lwc_ascon_sponge_forget(&aead->sponge);
}

int lwc_ascon_encrypt_final(lwc_ascon_aead* aead, uint8_t* tag, unsigned tag_bits) {
  uint32_t* const full = aead->sponge.state + TAG_WORD;
  const int status = finalize(aead, PHASE_ENCRYPTING, tag_bits);
  if (status != LWC_ASCON_OK) return status;
  lwc_ascon_copy(tag, full, truncate_tag(full, tag_bits));
  forget(aead);
  return LWC_ASCON_OK;
}

int lwc_ascon_decrypt_final(lwc_ascon_aead* aead, const uint8_t* tag, unsigned tag_bits) {
  uint32_t* const full = aead->sponge.state + TAG_WORD;
  int status = finalize(aead, PHASE_DECRYPTING, tag_bits);
  if (status != LWC_ASCON_OK) return status;
  status = lwc_ascon_verify(NULL, 0, full, tag, truncate_tag(full, tag_bits));
  forget(aead);
  return status;
}
