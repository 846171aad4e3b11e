/* Generated from src/library/lwc_ascon_hash.c. Do not edit. */
/* Ascon's hashes and XOFs as a stream. */
#include "core/stack_wipe.h"
#include "core/stream.h"

void lwc_ascon_hash_start(lwc_ascon_hash* hash, const struct lwc_ascon_variant* variant,
                          const stored_lane* state) {
  hash->sponge.variant = variant;
  hash->sponge.position = 0;
  hash->sponge.phase = PHASE_STARTED;
  lwc_ascon_copy(hash->sponge.state, state, sizeof hash->sponge.state);
}

static void end_input(lwc_ascon_sponge* sponge) {
  lwc_ascon_sponge_pad(sponge);
  lwc_ascon_sponge_permute(sponge, FULL_ROUNDS);
}

enum call { UPDATE, SQUEEZE, FINAL };

ALWAYS_INLINE int check_order(const lwc_ascon_sponge* sponge, enum call call, size_t length) {
  if (sponge->phase != PHASE_STARTED && (sponge->phase != PHASE_SQUEEZING || call == UPDATE)) {
    return LWC_ASCON_OUT_OF_ORDER;
  }
  if (call == UPDATE || sponge->variant->extendable) return LWC_ASCON_OK;
  if (call == SQUEEZE) return LWC_ASCON_OUT_OF_ORDER;
  return length == LWC_ASCON_DIGEST_BYTES ? LWC_ASCON_OK : LWC_ASCON_BAD_LENGTH;
}

NEVER_INLINE void take_piece(lwc_ascon_sponge* sponge, uint8_t* piece, size_t length,
                             enum call call) {
  if (call != UPDATE && sponge->phase == PHASE_STARTED) {
    end_input(sponge);
    sponge->phase = PHASE_SQUEEZING;
  }
  lwc_ascon_sponge_run(piece, piece, length, sponge, call == UPDATE ? STEP_ABSORB : STEP_SQUEEZE);
}

static int run(lwc_ascon_hash* hash, uint8_t* piece, size_t length, enum call call) {
  ANY_ADDRESS(hash);
  ANY_ADDRESS(piece);
  int status = check_order(&hash->sponge, call, length);
  if (status == LWC_ASCON_OK) status = check_piece(piece, length, hash, sizeof *hash);
  if (status == LWC_ASCON_OK) take_piece(&hash->sponge, piece, length, call);
  if (status != LWC_ASCON_OK || call == FINAL) lwc_ascon_sponge_forget(&hash->sponge);
  wipe_stack();
  return status;
}

int lwc_ascon_hash_update(lwc_ascon_hash* hash, const uint8_t* in, size_t length) {
  return run(hash, without_const(in), length, UPDATE);
}

int lwc_ascon_hash_squeeze(lwc_ascon_hash* hash, uint8_t* out, size_t length) {
  return run(hash, out, length, SQUEEZE);
}

int lwc_ascon_hash_final(lwc_ascon_hash* hash, uint8_t* out, size_t length) {
  return run(hash, out, length, FINAL);
}

NEVER_INLINE void end_customization(lwc_ascon_sponge* sponge) { end_input(sponge); }

/* The string's length in bits is a block of its own, before the string. */
int lwc_ascon_hash_customize(lwc_ascon_hash* hash, const uint8_t* string, size_t length) {
  if (length > LWC_ASCON_MAX_CUSTOMIZATION_BYTES) {
    lwc_ascon_sponge_forget(&hash->sponge);
    return LWC_ASCON_BAD_LENGTH;
  }
  STATE_BYTE(&hash->sponge, 0) ^= (uint8_t)(length << 3);
  STATE_BYTE(&hash->sponge, 1) ^= (uint8_t)(length >> 5);
  lwc_ascon_sponge_permute(&hash->sponge, FULL_ROUNDS);
  const int status = lwc_ascon_hash_update(hash, string, length);
  if (status == LWC_ASCON_OK) end_customization(&hash->sponge);
  wipe_stack();
  return status;
}
