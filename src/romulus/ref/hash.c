/* Romulus-H, step by step as version 1.3 of the specification gives it. */
#include "api.h"
#include "crypto_hash.h"

#define BLOCKS 2
#include "byte_state_permute.h"

enum { RATE = 32, LAST_BLOCK_FLAG = 2 };

/* Hirose's compression function. The two blocks are L and R; the message is in TK2 and TK3. */
static void compress(state* s) {
  uint32_t inputs[8];
  for (int i = 0; i < 4; i++) {
    s->w[TK1 / 4 + i] = s->w[4 + i];
    inputs[i] = s->w[i];
    inputs[4 + i] = s->w[4 + i] = s->w[i] ^ (i == 0);
  }
  permute(s, ROUNDS);
  for (int i = 0; i < 8; i++) s->w[i] ^= inputs[i];
  WIPE(uint32_t, inputs, 8);
}

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  const size_t length = (size_t)inlen;
  state s;
  wipe_state(&s);
  size_t done = 0;
  for (; length - done >= RATE; done += RATE) {
    set_padded(&s, TK2, RATE, in, done, RATE);
    compress(&s);
  }
  set_padded(&s, TK2, RATE, in, done, length - done);
  xor_byte(&s, 0, LAST_BLOCK_FLAG);
  compress(&s);
  get_bytes(out, &s, 0, CRYPTO_BYTES);
  wipe_state(&s);
  return 0;
}
