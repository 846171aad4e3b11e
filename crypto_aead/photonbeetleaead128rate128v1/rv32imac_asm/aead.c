/* Generated from src/photon/rv32/aead.c. Do not edit. */
/* PHOTON-Beetle-AEAD[128], on the core in assembly. */
#include "beetle.h"
#include "tag_state.h"

enum { RATE = BLOCK_BYTES };

/* Turns `rate` into the output, and leaves the padded plaintext in the block. The keystream is the
 * second half of the rate, and then the first, rotated right by a bit. */
static inline void crypt_block(sponge* s, uint32_t rate[BLOCK_WORDS], int decrypting, uint8_t* out,
                               const uint8_t* in, size_t count) {
  load_padded(s->block, in, count, RATE);
  const uint32_t low = rate[0], high = rate[1];
  rate[0] = s->block[0] ^ rate[2];
  rate[1] = s->block[1] ^ rate[3];
  rate[2] = s->block[2] ^ (low >> 1 | high << 31);
  rate[3] = s->block[3] ^ (high >> 1 | low << 31);
  store_truncated(out, rate, count, RATE);
  if (decrypting) load_padded(s->block, (const uint8_t*)rate, count, RATE);
}

static void run_mode(state* tag, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  sponge s;
  WIPE(uint32_t, s.rows, ROWS);
  add_block(&s, 0, nonce, BLOCK_BYTES, BLOCK_BYTES);
  add_block(&s, BLOCK_WORDS, key, BLOCK_BYTES, BLOCK_BYTES);
  if (ad_length > 0) {
    absorb(&s, ad, ad_length, RATE);
    add_domain(&s, (length > 0 ? 1u : 3u) + (ad_length % RATE != 0));
  }
  for (size_t done = 0; done < length; done += RATE) {
    squeeze(&s, tag->w);
    crypt_block(&s, tag->w, decrypting, out + done, in + done, at_most(RATE, length - done));
    photon_add(s.rows, s.block, BLOCK_WORDS);
  }
  if (length > 0) {
    add_domain(&s, (ad_length > 0 ? 1u : 5u) + (length % RATE != 0));
  } else if (ad_length == 0) {
    add_domain(&s, 1);
  }
  squeeze(&s, tag->w);
  clear_sponge(&s);
}

#include "aead_api.h"
