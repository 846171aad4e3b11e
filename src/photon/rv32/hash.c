/* PHOTON-Beetle-Hash[32], on the core in assembly. */
#include "api.h"
#include "beetle.h"
#include "crypto_hash.h"

enum { RATE = 4 };

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  const size_t length = (size_t)inlen;
  sponge s;
  WIPE(uint32_t, s.rows, ROWS);
  if (length > 0) add_block(&s, 0, in, at_most(BLOCK_BYTES, length), BLOCK_BYTES);
  if (length > BLOCK_BYTES) {
    absorb(&s, in + BLOCK_BYTES, length - BLOCK_BYTES, RATE);
    add_domain(&s, length % RATE == 0 ? 1 : 2);
  } else {
    add_domain(&s, length < BLOCK_BYTES ? 1 : 2);
  }
  for (size_t done = 0; done < CRYPTO_BYTES; done += BLOCK_BYTES) {
    squeeze(&s, s.block);
    store_le_words(out + done, s.block, BLOCK_WORDS);
  }
  clear_sponge(&s);
  return 0;
}
