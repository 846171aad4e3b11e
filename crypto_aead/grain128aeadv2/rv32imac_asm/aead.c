/* Generated from src/grain/rv32/aead.c. Do not edit. */
/* Grain-128AEADv2's mode, on a generator and an authenticator that each take a chunk at once. */
#include "core.h"
#include "der.h"
#include "padded_block.h"
#include "tag_state.h"

enum { CHUNK_BYTES = 4 * CHUNK_WORDS };

typedef enum { ENCRYPT, DECRYPT, AUTHENTICATE } action;

typedef struct {
  size_t used;   /* bytes of this chunk that are text already */
  size_t unmade; /* bytes of text after this chunk: whole words */
  grain g;
} stream;

static void start_chunk(stream* s) {
  const size_t count = at_most(CHUNK_BYTES, s->unmade);
  grain_generate(&s->g, count / 4);
  s->unmade -= count;
  s->used = 0;
}

static void end_whole_chunk(grain* g) {
  grain_authenticate(g, CHUNK_WORDS);
  g->earlier_text = g->text[CHUNK_WORDS - 1];
  g->auth[0] = g->auth[CHUNK_WORDS];
  g->auth[1] = g->auth[CHUNK_WORDS + 1];
}

/* The length in front leaves the text out of step with the caller's words, so bytes move singly. */
static inline void replace_keystream(uint8_t* text, action what, uint8_t* out, const uint8_t* in,
                                     size_t count) {
#pragma GCC unroll 8
  for (size_t i = 0; i < count; i++) {
    const uint8_t input = in[i], output = input ^ text[i];
    text[i] = what == DECRYPT ? output : input;
    if (what != AUTHENTICATE) out[i] = output;
  }
}

static void append(stream* s, action what, uint8_t* out, const uint8_t* in, size_t length) {
  for (size_t done = 0, count; done < length; done += count, s->used += count) {
    if (s->used == CHUNK_BYTES) {
      end_whole_chunk(&s->g);
      start_chunk(s);
    }
    uint8_t* text = (uint8_t*)s->g.text + s->used;
    count = at_most(CHUNK_BYTES - s->used, length - done);
    if (what == ENCRYPT) {
      replace_keystream(text, ENCRYPT, out + done, in + done, count);
    } else if (what == DECRYPT) {
      replace_keystream(text, DECRYPT, out + done, in + done, count);
    } else {
      replace_keystream(text, AUTHENTICATE, NULL, in + done, count);
    }
  }
}

static void wipe(grain* g, size_t words) {
  WIPE(uint32_t, g->nfsr, 4);
  WIPE(uint32_t, g->lfsr, 4);
  WIPE(uint32_t, g->accumulator, 2);
  WIPE(uint32_t, &g->earlier_text, 1);
  WIPE(uint32_t, g->text, words);
  WIPE(uint32_t, g->auth, 2 + words);
}

static void run_mode(state* tag, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  const uint32_t padding = 1;
  uint8_t der[DER_MAX_BYTES];
  const size_t der_length = encode_length(der, ad_length);
  const size_t unpadded = der_length + ad_length + length, padding_length = 4 - unpadded % 4;
  stream s;

  load_le_words(s.g.nfsr, key, 4);
  load_le_words(s.g.lfsr, nonce, 3);
  s.g.lfsr[3] = 0x7fffffff;
  s.g.earlier_text = 0;
  grain_initialise(&s.g);
  s.unmade = unpadded + padding_length;
  start_chunk(&s);

  append(&s, AUTHENTICATE, NULL, der, der_length);
  append(&s, AUTHENTICATE, NULL, ad, ad_length);
  append(&s, decrypting ? DECRYPT : ENCRYPT, out, in, length);
  append(&s, AUTHENTICATE, NULL, (const uint8_t*)&padding, padding_length);
  grain_authenticate(&s.g, s.used / 4);

  tag->w[0] = s.g.accumulator[0];
  tag->w[1] = s.g.accumulator[1];
  wipe(&s.g, at_most(CHUNK_WORDS, unpadded / 4 + 1));
}

#include "aead_api.h"
