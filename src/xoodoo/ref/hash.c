/* Xoodyak's hash, step by step as the specification gives it. */
#include "api.h"
#include "byte_state_permute.h"
#include "crypto_hash.h"
#include "cyclist.h"

enum { RATE = 16, ABSORB_DOMAIN = 0x01 };

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  state s;
  wipe_state(&s);
  absorb(&s, in, (size_t)inlen, RATE, ABSORB_DOMAIN);
  for (size_t done = 0; done < CRYPTO_BYTES; done += RATE) {
    up(&s, 0);
    get_bytes(out + done, &s, 0, RATE);
    end_block(&s, 0, 0);
  }
  wipe_state(&s);
  return 0;
}
