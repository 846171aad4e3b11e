/* Ascon-Mac, Ascon-Prf and Ascon-PrfShort, step by step as their designers give them. */
#include "api.h"
#include "bare_permutation.h"
#include "state.h"

enum { OUT_RATE = 16 };

NEVER_INLINE void compute_tag(uint8_t* tag, const uint8_t* in, size_t length, const uint8_t* key) {
  state s = {{ASCON_IV, 0, 0, 0, 0}};
  xor_bytes(&s, 8, key, CRYPTO_KEYBYTES);
#ifdef CRYPTO_MAXMESSAGEBYTES /* the message and its length in bits are part of the first state */
  s.x[0] ^= (uint64_t)(8 * length) << 48;
  xor_bytes(&s, 24, in, length);
  permute(&s, ASCON_ROUNDS_A);
  xor_bytes(&s, 24, key, CRYPTO_KEYBYTES);
  get_bytes(tag, &s, 24, CRYPTO_BYTES);
#else
  permute(&s, ASCON_ROUNDS_A);
  absorb(&s, in, length, ASCON_ROUNDS_B);
  separate_domain(&s);
  for (size_t done = 0; done < CRYPTO_BYTES; done += OUT_RATE) {
    permute(&s, ASCON_ROUNDS_A);
    get_bytes(tag + done, &s, 0, OUT_RATE);
  }
#endif
  wipe_state(&s);
}

#include "auth_entry.h"
