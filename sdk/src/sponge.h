/* The sponge behind every stream. Its state is kept as the 40 bytes of the specification. */
#ifndef LWC_ASCON_SPONGE_H
#define LWC_ASCON_SPONGE_H

#include "lwc_ascon.h"
#include "steps.h"

#define STATE_WORDS 10

/* Runs `step` and then the permutation on each of one or more whole blocks. A pointer that the
 * step does not use is NULL. The others are word-aligned, if LWC_ASCON_STREAMS_WORDS. */
typedef void (*lwc_ascon_blocks)(uint8_t* out, const uint8_t* in, size_t length, uint32_t* state,
                                 int step);

struct lwc_ascon_variant {
  lwc_ascon_blocks blocks;
  uint8_t rate, big_endian, key_bytes, extendable;
};

/* Bytes that can be read as words. */
typedef union {
  uint8_t bytes[8];
  uint32_t words[2];
} lwc_ascon_lane;

/* A wiped context is in none of these. */
enum { PHASE_STARTED = 1, PHASE_AD, PHASE_ENCRYPTING, PHASE_DECRYPTING, PHASE_SQUEEZING };

#define STATE_BYTE(sponge, position) (((uint8_t*)(sponge)->state)[position])

/* As memcpy, which the library does without. */
void lwc_ascon_copy(void* to, const void* from, size_t length);

void lwc_ascon_sponge_forget(lwc_ascon_sponge* sponge);
/* `step` is STEP_ROUNDS_A or STEP_ROUNDS_B. */
void lwc_ascon_sponge_permute(lwc_ascon_sponge* sponge, int step);
void lwc_ascon_sponge_pad(lwc_ascon_sponge* sponge);
/* `out` is NULL to absorb, and `in` to squeeze. */
void lwc_ascon_sponge_run(uint8_t* out, const uint8_t* in, size_t length, lwc_ascon_sponge* sponge,
                          int step);

void lwc_ascon_aead_start(lwc_ascon_aead* aead, const uint8_t* nonce, const uint8_t* key,
                          const struct lwc_ascon_variant* variant, const lwc_ascon_lane* iv);
void lwc_ascon_hash_start(lwc_ascon_hash* hash, const struct lwc_ascon_variant* variant,
                          const lwc_ascon_lane* state);
void lwc_ascon_hash_customize(lwc_ascon_hash* hash, const uint8_t* string, size_t length);

#endif
