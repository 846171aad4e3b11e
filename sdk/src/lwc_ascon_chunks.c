/* Generated from src/library/lwc_ascon_chunks.c. Do not edit. */
/* Sealed chunks: STREAM on Ascon-AEAD128. The context is the next chunk's nonce. */
#include "core/arguments.h"

enum { COUNTER = LWC_ASCON_CHUNK_PREFIX_BYTES, LAST_FLAG = 15 };
/* A wiped context is in neither. */
enum { RUNNING = 1, COMPLETE };

void lwc_ascon_chunks_init(lwc_ascon_chunks* chunks, const uint8_t prefix[11]) {
  ANY_ADDRESS(chunks);
  ANY_ADDRESS(prefix);
  chunks->phase = RUNNING;
  for (size_t i = 0; i < sizeof chunks->nonce; i++) {
    ((volatile uint8_t*)chunks->nonce)[i] = i < COUNTER ? prefix[i] : 0;
  }
}

/* Sets the last byte of the nonce. The context is dead until `advance` revives it. */
NEVER_INLINE int begin(lwc_ascon_chunks* chunks, int is_last) {
  const uint8_t phase = chunks->phase;
  const uint8_t* const counter = chunks->nonce + COUNTER;
  chunks->phase = 0;
  chunks->nonce[LAST_FLAG] = is_last != 0;
  if (phase != RUNNING) return LWC_ASCON_OUT_OF_ORDER;
  if (!is_last && (counter[0] & counter[1] & counter[2] & counter[3]) == 0xff) {
    return LWC_ASCON_BAD_LENGTH;
  }
  return LWC_ASCON_OK;
}

NEVER_INLINE int advance(lwc_ascon_chunks* chunks, int status) {
  if (status != LWC_ASCON_OK) return status;
  chunks->phase = (uint8_t)(RUNNING + chunks->nonce[LAST_FLAG]);
  for (size_t i = LAST_FLAG; i > COUNTER && ++chunks->nonce[--i] == 0;) {
  }
  return status;
}

int lwc_ascon_seal_chunk(uint8_t* out, const uint8_t* chunk, size_t length, const uint8_t* ad,
                         size_t ad_length, lwc_ascon_chunks* chunks, const uint8_t key[16],
                         int is_last) {
  const size_t sealed = length + LWC_ASCON_TAG_BYTES;
  ANY_ADDRESS(chunks);
  int status = begin(chunks, is_last);
  if (is_too_long(length)) return LWC_ASCON_BAD_LENGTH;
  if (overlap(out, sealed, chunks, sizeof *chunks)) status = LWC_ASCON_OVERLAP;
  if (status != LWC_ASCON_OK) return lwc_ascon_zero(out, sealed, status);
  status = lwc_asconaead128_encrypt(out, chunk, length, ad, ad_length, chunks->nonce, key);
  return advance(chunks, status);
}

int lwc_ascon_open_chunk(uint8_t* out, const uint8_t* sealed, size_t length, const uint8_t* ad,
                         size_t ad_length, lwc_ascon_chunks* chunks, const uint8_t key[16],
                         int is_last) {
  ANY_ADDRESS(chunks);
  int status = begin(chunks, is_last);
  if (status != LWC_ASCON_OK) return status;
  if (length >= LWC_ASCON_TAG_BYTES &&
      overlap(out, length - LWC_ASCON_TAG_BYTES, chunks, sizeof *chunks)) {
    return LWC_ASCON_OVERLAP;
  }
  status = lwc_asconaead128_decrypt(out, sealed, length, ad, ad_length, chunks->nonce, key);
  return advance(chunks, status);
}

int lwc_ascon_chunks_end(lwc_ascon_chunks* chunks) {
  ANY_ADDRESS(chunks);
  const uint8_t phase = chunks->phase;
  chunks->phase = 0;
  return phase == COMPLETE ? LWC_ASCON_OK : LWC_ASCON_OUT_OF_ORDER;
}
