/* Ascon's hashes and XOFs as a stream. */
#include "sponge.h"

void lwc_ascon_hash_start(lwc_ascon_hash* hash, const struct lwc_ascon_variant* variant,
                          const lwc_ascon_lane* state) {
  hash->sponge.variant = variant;
  hash->sponge.position = 0;
  hash->sponge.phase = PHASE_STARTED;
  lwc_ascon_copy(hash->sponge.state, state, sizeof hash->sponge.state);
}

static void end_input(lwc_ascon_sponge* sponge) {
  lwc_ascon_sponge_pad(sponge);
  lwc_ascon_sponge_permute(sponge, STEP_ROUNDS_A);
}

/* The string's length in bits is a block of its own, before the string. */
void lwc_ascon_hash_customize(lwc_ascon_hash* hash, const uint8_t* string, size_t length) {
  STATE_BYTE(&hash->sponge, 0) ^= (uint8_t)(length << 3);
  STATE_BYTE(&hash->sponge, 1) ^= (uint8_t)(length >> 5);
  lwc_ascon_sponge_permute(&hash->sponge, STEP_ROUNDS_A);
  lwc_ascon_hash_update(hash, string, length);
  end_input(&hash->sponge);
}

int lwc_ascon_hash_update(lwc_ascon_hash* hash, const uint8_t* in, size_t length) {
  if (hash->sponge.phase != PHASE_STARTED) return LWC_ASCON_OUT_OF_ORDER;
  lwc_ascon_sponge_run(NULL, in, length, &hash->sponge, STEP_ABSORB);
  return LWC_ASCON_OK;
}

static int is_live(const lwc_ascon_sponge* sponge) {
  return sponge->phase == PHASE_STARTED || sponge->phase == PHASE_SQUEEZING;
}

static void squeeze(lwc_ascon_sponge* sponge, uint8_t* out, size_t length) {
  if (sponge->phase == PHASE_STARTED) end_input(sponge);
  sponge->phase = PHASE_SQUEEZING;
  lwc_ascon_sponge_run(out, NULL, length, sponge, STEP_SQUEEZE);
}

int lwc_ascon_hash_squeeze(lwc_ascon_hash* hash, uint8_t* out, size_t length) {
  if (!is_live(&hash->sponge) || !hash->sponge.variant->extendable) return LWC_ASCON_OUT_OF_ORDER;
  squeeze(&hash->sponge, out, length);
  return LWC_ASCON_OK;
}

int lwc_ascon_hash_final(lwc_ascon_hash* hash, uint8_t* out, size_t length) {
  if (!is_live(&hash->sponge)) return LWC_ASCON_OUT_OF_ORDER;
  if (!hash->sponge.variant->extendable && length != LWC_ASCON_DIGEST_BYTES) {
    return LWC_ASCON_BAD_LENGTH;
  }
  squeeze(&hash->sponge, out, length);
  lwc_ascon_sponge_forget(&hash->sponge);
  return LWC_ASCON_OK;
}
