/* Generated from src/library/core/stream.h. Do not edit. */
/* The sponge behind every stream. Its state is kept as the 40 bytes of the specification. */
#ifndef LWC_ASCON_STREAM_H
#define LWC_ASCON_STREAM_H

#include "arguments.h"
#include "kernel_interface.h"
#include "lane_bytes.h"

struct lwc_ascon_variant {
  void (*blocks)(uint8_t*, const uint8_t*, size_t, uint32_t*, int, unsigned);
  uint8_t rate, block_rounds, pad_byte, key_bytes, extendable;
};

#define FULL_ROUNDS 12

/* SP 800-232 is little-endian, and v1.2 is big-endian. */
enum { STANDARD_PAD = 0x01, V12_PAD = 0x80 };

/* A wiped context is in none of these. */
enum { PHASE_STARTED = 1, PHASE_AD, PHASE_ENCRYPTING, PHASE_DECRYPTING, PHASE_SQUEEZING };

#define STATE_BYTE(sponge, position) (((uint8_t*)(sponge)->state)[position])

/* As memcpy, which the library does without. */
void lwc_ascon_copy(void* to, const void* from, size_t length);

void lwc_ascon_sponge_forget(lwc_ascon_sponge* sponge);
void lwc_ascon_sponge_permute(lwc_ascon_sponge* sponge, unsigned rounds);
void lwc_ascon_sponge_pad(lwc_ascon_sponge* sponge);
/* A step that uses one buffer is given that one twice. */
void lwc_ascon_sponge_run(uint8_t* out, const uint8_t* in, size_t length, lwc_ascon_sponge* sponge,
                          int step);

/* May a call on this context use the buffer? */
ALWAYS_INLINE int check_piece(const void* piece, size_t length, const void* context,
                              size_t context_length) {
  if (is_too_long(length)) return LWC_ASCON_BAD_LENGTH;
  return overlap(piece, length, context, context_length) ? LWC_ASCON_OVERLAP : LWC_ASCON_OK;
}

void lwc_ascon_aead_start(lwc_ascon_aead* aead, const uint8_t* nonce, const uint8_t* key,
                          const uint8_t* mask, const struct lwc_ascon_variant* variant,
                          const stored_lane* iv);
void lwc_ascon_hash_start(lwc_ascon_hash* hash, const struct lwc_ascon_variant* variant,
                          const stored_lane* state);
void lwc_ascon_mac_start(lwc_ascon_mac* mac, const uint8_t* key,
                         const struct lwc_ascon_variant* variant, const stored_lane* iv);
int lwc_ascon_hash_customize(lwc_ascon_hash* hash, const uint8_t* string, size_t length);

#endif
