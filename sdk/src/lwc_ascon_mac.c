/* Generated from src/library/lwc_ascon_mac.c. Do not edit. */
/* Ascon-Mac, Ascon-Prf and Ascon-PrfShort as a stream. */
#include "core/mismatch.h"
#include "core/secrets.h"
#include "core/stack_wipe.h"
#include "core/stream.h"

enum { KEY_WORD = 2, KEY_WORDS = 4, OUT_RATE = 16 };
/* Ascon-PrfShort's message is part of its first state, and so is its length in bits. */
enum { SHORT_BYTES = 16, SHORT_WORD = 6, LENGTH_POSITION = 6 };

/* Only Ascon-PrfShort adds the key at the end. */
ALWAYS_INLINE int is_short(const lwc_ascon_sponge* sponge) {
  return sponge->variant->key_bytes != 0;
}

/* No error leaves the context usable. */
static int conclude(lwc_ascon_mac* mac, int status) {
  if (status != LWC_ASCON_OK) lwc_ascon_sponge_forget(&mac->sponge);
  wipe_stack();
  return status;
}

NEVER_INLINE int start(lwc_ascon_sponge* sponge, const uint8_t* key,
                       const struct lwc_ascon_variant* variant, const stored_lane* iv) {
  if (overlap(key, LWC_ASCON_KEY_BYTES, sponge, sizeof *sponge)) return LWC_ASCON_OVERLAP;
  lwc_ascon_sponge_forget(sponge);
  sponge->variant = variant;
  sponge->phase = PHASE_STARTED;
  sponge->state[0] = iv->words[0];
  sponge->state[1] = iv->words[1];
  lwc_ascon_copy(sponge->state + KEY_WORD, key, LWC_ASCON_KEY_BYTES);
  if (!is_short(sponge)) lwc_ascon_sponge_permute(sponge, FULL_ROUNDS);
  return LWC_ASCON_OK;
}

/* It returns nothing. A refusal shows at the next call. */
void lwc_ascon_mac_start(lwc_ascon_mac* mac, const uint8_t* key,
                         const struct lwc_ascon_variant* variant, const stored_lane* iv) {
  ANY_ADDRESS(mac);
  ANY_ADDRESS(key);
  conclude(mac, start(&mac->sponge, key, variant, iv));
}

static int check_call(const lwc_ascon_sponge* sponge, const uint8_t* piece, size_t length) {
  if (sponge->phase != PHASE_STARTED) return LWC_ASCON_OUT_OF_ORDER;
  return check_piece(piece, length, sponge, sizeof *sponge);
}

NEVER_INLINE int absorb(lwc_ascon_sponge* sponge, const uint8_t* in, size_t length) {
  const int status = check_call(sponge, in, length);
  if (status != LWC_ASCON_OK) return status;
  if (!is_short(sponge)) {
    lwc_ascon_sponge_run(without_const(in), in, length, sponge, STEP_ABSORB);
    return LWC_ASCON_OK;
  }
  if (length > (size_t)(SHORT_BYTES - sponge->position)) return LWC_ASCON_BAD_LENGTH;
  lwc_ascon_copy(&STATE_BYTE(sponge, 4 * SHORT_WORD + sponge->position), in, length);
  sponge->position = (uint8_t)(sponge->position + length);
  return LWC_ASCON_OK;
}

int lwc_ascon_mac_update(lwc_ascon_mac* mac, const uint8_t* in, size_t length) {
  ANY_ADDRESS(mac);
  ANY_ADDRESS(in);
  return conclude(mac, absorb(&mac->sponge, in, length));
}

/* Leaves the first 16 bytes of output at the start of the state. */
static void end_input(lwc_ascon_sponge* sponge) {
  uint32_t key[KEY_WORDS];
  if (!is_short(sponge)) {
    lwc_ascon_sponge_pad(sponge);
    STATE_BYTE(sponge, 4 * STATE_WORDS - 1) ^= 0x80;
    lwc_ascon_sponge_permute(sponge, FULL_ROUNDS);
    return;
  }
  STATE_BYTE(sponge, LENGTH_POSITION) = (uint8_t)(sponge->position << 3);
  lwc_ascon_copy(key, sponge->state + KEY_WORD, sizeof key);
  lwc_ascon_sponge_permute(sponge, FULL_ROUNDS);
  for (size_t i = 0; i < KEY_WORDS; i++) sponge->state[i] = sponge->state[SHORT_WORD + i] ^ key[i];
  WIPE(uint32_t, key, KEY_WORDS);
}

/* Writes the tag, or compares every byte of it. */
NEVER_INLINE int finalize(lwc_ascon_sponge* sponge, uint8_t* tag, size_t length, int verifying) {
  const int status = check_call(sponge, tag, length);
  if (status != LWC_ASCON_OK) return status;
  if (sponge->variant->extendable ? verifying && length < LWC_ASCON_TAG_BYTES
                                  : length != LWC_ASCON_TAG_BYTES) {
    return LWC_ASCON_BAD_LENGTH;
  }
  int verdict = LWC_ASCON_OK;
  end_input(sponge);
  for (size_t done = 0; done < length; done += OUT_RATE) {
    const size_t count = length - done < OUT_RATE ? length - done : (size_t)OUT_RATE;
    if (done > 0) lwc_ascon_sponge_permute(sponge, FULL_ROUNDS);
    if (verifying) {
      verdict |= lwc_ascon_mismatch(sponge->state, tag + done, count);
    } else {
      lwc_ascon_copy(tag + done, sponge->state, count);
    }
  }
  return verdict;
}

static int finish(lwc_ascon_mac* mac, uint8_t* tag, size_t length, int verifying) {
  ANY_ADDRESS(mac);
  ANY_ADDRESS(tag);
  const int status = finalize(&mac->sponge, tag, length, verifying);
  lwc_ascon_sponge_forget(&mac->sponge);
  wipe_stack();
  return status;
}

int lwc_ascon_mac_final(lwc_ascon_mac* mac, uint8_t* tag, size_t length) {
  return finish(mac, tag, length, 0);
}

int lwc_ascon_mac_verify(lwc_ascon_mac* mac, const uint8_t* tag, size_t length) {
  return finish(mac, without_const(tag), length, 1);
}
