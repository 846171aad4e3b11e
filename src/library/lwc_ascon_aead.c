/* Ascon's authenticated encryption as a stream. */
#include "core/secrets.h"
#include "core/stack_wipe.h"
#include "core/stream.h"
#include "core/verify.h"

enum { NONCE_WORD = 6, TAG_WORD = 6 };

static void forget(lwc_ascon_aead* aead) {
  WIPE(uint32_t, aead->key, sizeof aead->key / sizeof *aead->key);
  lwc_ascon_sponge_forget(&aead->sponge);
}

/* Every call ends here, so that no error leaves the context usable. */
static int conclude(lwc_ascon_aead* aead, int status) {
  if (status != LWC_ASCON_OK) forget(aead);
  wipe_stack();
  return status;
}

static inline void xor_key(const lwc_ascon_aead* aead, uint32_t* words) {
  words[0] ^= aead->key[0];
  words[1] ^= aead->key[1];
  words[2] ^= aead->key[2];
  words[3] ^= aead->key[3];
  if (aead->sponge.variant->key_bytes > 16) words[4] ^= aead->key[4];
}

/* Both ends of the mode finish in the same way. */
static void permute_and_add_key(lwc_ascon_aead* aead) {
  lwc_ascon_sponge_permute(&aead->sponge, FULL_ROUNDS);
  uint32_t* const end = aead->sponge.state + STATE_WORDS;
  xor_key(aead, end - aead->sponge.variant->key_bytes / 4);
}

NEVER_INLINE int start(lwc_ascon_aead* aead, const uint8_t* nonce, const uint8_t* key,
                       const uint8_t* mask, const struct lwc_ascon_variant* variant,
                       const stored_lane* iv) {
  uint32_t* const state = aead->sponge.state;
  const size_t last = (variant->key_bytes >> 2) - 1u; /* word of the key */
  if (overlap(key, variant->key_bytes, aead, sizeof *aead) ||
      overlap(nonce, LWC_ASCON_NONCE_BYTES, aead, sizeof *aead) ||
      (mask && overlap(mask, LWC_ASCON_NONCE_BYTES, aead, sizeof *aead))) {
    return LWC_ASCON_OVERLAP;
  }
  aead->sponge.variant = variant;
  aead->sponge.phase = PHASE_STARTED;
  aead->key[4] = 0;
  lwc_ascon_copy(aead->key, key, variant->key_bytes);
  lwc_ascon_copy(state + NONCE_WORD, lwc_ascon_add_mask(state, nonce, mask), LWC_ASCON_NONCE_BYTES);
  state[0] = iv->words[0];
  state[1] = iv->words[1];
  if (last > 3) state[1] ^= aead->key[0]; /* a longer key starts within the IV */
  state[2] = aead->key[last - 3];
  state[3] = aead->key[last - 2];
  state[4] = aead->key[last - 1];
  state[5] = aead->key[last];
  permute_and_add_key(aead);
  return LWC_ASCON_OK;
}

/* It returns nothing. A refusal shows at the next call. */
void lwc_ascon_aead_start(lwc_ascon_aead* aead, const uint8_t* nonce, const uint8_t* key,
                          const uint8_t* mask, const struct lwc_ascon_variant* variant,
                          const stored_lane* iv) {
  ANY_ADDRESS(aead);
  ANY_ADDRESS(nonce);
  ANY_ADDRESS(key);
  conclude(aead, start(aead, nonce, key, mask, variant, iv));
}

static int may_enter(const lwc_ascon_sponge* sponge, uint8_t phase) {
  return sponge->phase == phase || sponge->phase == PHASE_STARTED || sponge->phase == PHASE_AD;
}

NEVER_INLINE int absorb_ad(lwc_ascon_aead* aead, const uint8_t* ad, size_t length) {
  if (!may_enter(&aead->sponge, PHASE_AD)) return LWC_ASCON_OUT_OF_ORDER;
  if (length == 0) return LWC_ASCON_OK; /* empty associated data is not padded */
  const int status = check_piece(ad, length, aead, sizeof *aead);
  if (status != LWC_ASCON_OK) return status;
  aead->sponge.phase = PHASE_AD;
  lwc_ascon_sponge_run(without_const(ad), ad, length, &aead->sponge, STEP_ABSORB);
  return LWC_ASCON_OK;
}

int lwc_ascon_aead_ad(lwc_ascon_aead* aead, const uint8_t* ad, size_t length) {
  ANY_ADDRESS(aead);
  ANY_ADDRESS(ad);
  return conclude(aead, absorb_ad(aead, ad, length));
}

/* Ends the associated data, if that is still to do. */
static void enter(lwc_ascon_sponge* sponge, uint8_t phase) {
  if (sponge->phase == phase) return;
  if (sponge->phase == PHASE_AD) {
    lwc_ascon_sponge_pad(sponge);
    lwc_ascon_sponge_permute(sponge, sponge->variant->block_rounds);
  }
  STATE_BYTE(sponge, 4 * STATE_WORDS - 1) ^= sponge->variant->pad_byte ^ 0x81; /* the last bit */
  sponge->phase = phase;
}

NEVER_INLINE int update(lwc_ascon_aead* aead, uint8_t* out, const uint8_t* in, size_t length,
                        uint8_t phase) {
  ANY_ADDRESS(out);
  ANY_ADDRESS(in);
  if (is_too_long(length)) return LWC_ASCON_BAD_LENGTH;
  int status = may_enter(&aead->sponge, phase) ? LWC_ASCON_OK : LWC_ASCON_OUT_OF_ORDER;
  if (is_shifted(out, length, in, length) || overlap(out, length, aead, sizeof *aead) ||
      overlap(in, length, aead, sizeof *aead)) {
    status = LWC_ASCON_OVERLAP;
  }
  if (status != LWC_ASCON_OK) {
    return phase == PHASE_ENCRYPTING ? lwc_ascon_zero(out, length, status) : status;
  }
  enter(&aead->sponge, phase);
  lwc_ascon_sponge_run(out, in, length, &aead->sponge,
                       phase == PHASE_ENCRYPTING ? STEP_ENCRYPT : STEP_DECRYPT);
  return LWC_ASCON_OK;
}

int lwc_ascon_encrypt_update(lwc_ascon_aead* aead, uint8_t* out, const uint8_t* in, size_t length) {
  ANY_ADDRESS(aead);
  return conclude(aead, update(aead, out, in, length, PHASE_ENCRYPTING));
}

int lwc_ascon_decrypt_update(lwc_ascon_aead* aead, uint8_t* out, const uint8_t* in, size_t length) {
  ANY_ADDRESS(aead);
  return conclude(aead, update(aead, out, in, length, PHASE_DECRYPTING));
}

/* Writes the tag, or compares it. */
NEVER_INLINE int finalize(lwc_ascon_aead* aead, uint8_t* tag, unsigned tag_bits, uint8_t phase) {
  lwc_ascon_sponge* const sponge = &aead->sponge;
  uint32_t* const full = sponge->state + TAG_WORD;
  int status = LWC_ASCON_OK;
  ANY_ADDRESS(tag);
  if (!may_enter(sponge, phase)) return LWC_ASCON_OUT_OF_ORDER;
  /* Only SP 800-232 defines truncation. */
  const unsigned least = sponge->variant->pad_byte == V12_PAD ? LWC_ASCON_TAG_BITS : LEAST_TAG_BITS;
  if (tag_bits < least || tag_bits > LWC_ASCON_TAG_BITS) return LWC_ASCON_BAD_LENGTH;
  if (overlap(tag, tag_bytes(tag_bits), aead, sizeof *aead)) return LWC_ASCON_OVERLAP;

  enter(sponge, phase);
  lwc_ascon_sponge_pad(sponge);
  xor_key(aead, sponge->state + sponge->variant->rate / 4);
  permute_and_add_key(aead);
  const size_t count = truncate_tag(full, tag_bits);
  if (phase == PHASE_ENCRYPTING) {
    lwc_ascon_copy(tag, full, count);
  } else {
    status = lwc_ascon_verify(NULL, 0, full, tag, count);
  }
  forget(aead);
  return status;
}

int lwc_ascon_encrypt_final(lwc_ascon_aead* aead, uint8_t* tag, unsigned tag_bits) {
  ANY_ADDRESS(aead);
  return conclude(aead, finalize(aead, tag, tag_bits, PHASE_ENCRYPTING));
}

int lwc_ascon_decrypt_final(lwc_ascon_aead* aead, const uint8_t* tag, unsigned tag_bits) {
  ANY_ADDRESS(aead);
  return conclude(aead, finalize(aead, without_const(tag), tag_bits, PHASE_DECRYPTING));
}
