/* Esch256, step by step as the specification gives it. */
#include "api.h"
#include "byte_state_permute.h"
#include "crypto_hash.h"
#include "permutation.h"

enum { RATE = 16, PARTIAL_BLOCK = 1, WHOLE_BLOCK = 2 };

/* The block, padded and extended by zeros, enters the left half through M3. */
static void absorb_block(state* s, const uint8_t* in, size_t length) {
  state block;
  wipe_state(&block);
  xor_bytes(&block, 0, in, length);
  if (length < RATE) xor_byte(&block, length, PAD_BYTE);
  for (int i = 0; i < 2 * HALF; i++) s->w[i] ^= feistel_word(block.w, i);
  wipe_state(&block);
}

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  state s;
  wipe_state(&s);
  size_t length = (size_t)inlen;
  for (; length > RATE; length -= RATE, in += RATE) {
    absorb_block(&s, in, RATE);
    permute(&s, SLIM);
  }
  absorb_block(&s, in, length);
  xor_byte(&s, STATE_BYTES / 2 - 1, length < RATE ? PARTIAL_BLOCK : WHOLE_BLOCK);
  permute(&s, BIG);

  get_bytes(out, &s, 0, RATE);
  permute(&s, SLIM);
  get_bytes(out + RATE, &s, 0, CRYPTO_BYTES - RATE);
  wipe_state(&s);
  return 0;
}
