/* Spongent-pi[160], as the specification gives it, on the eight S-boxes of a word at once.
 * Bit j of the state is bit j % 32 of word j / 32. */
#ifndef PERMUTATION_H
#define PERMUTATION_H

#define STATE_WORDS 5
#include "byte_state.h"
#include "word_io.h"

enum { ROUNDS = 80 };
#define USES_ROUNDS(n) ((n) == ROUNDS)

/* lCounter, and its mirror image at the other end of the state. */
typedef struct {
  uint32_t forward, mirrored;
} counter;

static inline void add_constant(state* s, counter* c) {
  const uint32_t feedback = (c->forward >> 6 ^ c->forward >> 5) & 1;
  s->w[0] ^= c->forward;
  s->w[STATE_WORDS - 1] ^= c->mirrored << 25;
  c->forward = (c->forward << 1 | feedback) & 0x7f;
  c->mirrored = c->mirrored >> 1 | feedback << 6;
}

/* The S-box EDB0214F7A859C36, in algebraic normal form. */
static inline uint32_t substitute(uint32_t word) {
  const uint32_t a = word, b = word >> 1, c = word >> 2, d = word >> 3, low = 0x11111111;
  const uint32_t y0 = a ^ b ^ d ^ (b & c);
  const uint32_t y1 = ~a ^ (b & c) ^ (d & (a ^ b ^ c ^ (b & c)));
  const uint32_t y2 = ~b ^ c ^ (d & (a ^ (b & c)));
  const uint32_t y3 = ~c ^ (a & b) ^ (d & (~a ^ b ^ (a & b) ^ (a & c)));
  return (y0 & low) | (y1 & low) << 1 | (y2 & low) << 2 | (y3 & low) << 3;
}

/* Bits 0, 4, 8, ... of a word, as a byte. */
static inline uint8_t diffuse_every_fourth(uint32_t word) {
  word &= 0x11111111;
  word = (word | word >> 3) & 0x03030303;
  word |= word >> 6;
  return (uint8_t)((word & 0x0f) | (word >> 12 & 0xf0));
}

/* pLayer moves bit j to 40j mod 159, which is to say bit 4i + b to 40b + i. */
static inline void diffuse(uint8_t moved[STATE_BYTES], int k, uint32_t word) {
  moved[k] = diffuse_every_fourth(word);
  moved[k + 5] = diffuse_every_fourth(word >> 1);
  moved[k + 10] = diffuse_every_fourth(word >> 2);
  moved[k + 15] = diffuse_every_fourth(word >> 3);
}

static inline void permute(state* s, int rounds) {
  counter c = {0x75, 0x57};
  state next;
  uint8_t* moved = (uint8_t*)next.w;
  for (int round = 0; round < rounds; round++) {
    add_constant(s, &c);
    for (int k = 0; k < STATE_WORDS; k++) diffuse(moved, k, substitute(s->w[k]));
    load_le_words(s->w, moved, STATE_WORDS);
  }
  wipe_state(&next);
}

#endif
