/* Ascon authenticated encryption on any back end's kernel. */
#include "api.h"
#include "byte_sponge.h"
#include "kernel_permutation.h"

#define NONCE_POSITION (STATE_BYTES - CRYPTO_NPUBBYTES)
#define TAG_POSITION (STATE_BYTES - CRYPTO_ABYTES)

/* Both ends of the mode finish in the same way. */
static void permute_and_add_key(state* s, const uint8_t* key) {
  permute(s, ASCON_ROUNDS_A);
  xor_bytes(s->bytes + STATE_BYTES - CRYPTO_KEYBYTES, key, CRYPTO_KEYBYTES);
}

NEVER_INLINE void run_duplex(uint8_t* out, const uint8_t* in, size_t length, const uint8_t* ad,
                             size_t ad_length, const uint8_t* nonce, const uint8_t* key,
                             uint8_t* tag, int decrypting) {
  static const stored_lane iv = STORED_LANE(ASCON_IV);
  state s;
  wipe_state(&s);
  xor_bytes(s.bytes, &iv, sizeof iv);
  xor_bytes(s.bytes + NONCE_POSITION - CRYPTO_KEYBYTES, key, CRYPTO_KEYBYTES);
  xor_bytes(s.bytes + NONCE_POSITION, nonce, CRYPTO_NPUBBYTES);
  permute_and_add_key(&s, key);

  if (ad_length > 0) absorb(&s, ad, ad_length, ASCON_ROUNDS_B, ASCON_ROUNDS_B);
  separate_domain(&s);
  duplex(&s, decrypting ? STEP_DECRYPT : STEP_ENCRYPT, out, in, length, ASCON_ROUNDS_B);

  xor_bytes(s.bytes + ASCON_RATE, key, CRYPTO_KEYBYTES);
  permute_and_add_key(&s, key);
  copy_bytes(tag, s.bytes + TAG_POSITION, CRYPTO_ABYTES);
  wipe_state(&s);
}

#include "duplex_entry.h"
