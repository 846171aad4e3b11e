#include "crypto_aead.h"

#include <string.h>

#include "build_id.h"
#include "implementation/api.h"
#include "operation.h"
#include "permute.h"
#include "randomness.h"

/* The empty functions use none of their arguments. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

enum { ENCRYPT, DECRYPT };

const struct image_info image_info = {.build_id = BUILD_ID,
                                      .key_bytes = CRYPTO_KEYBYTES,
                                      .nsec_bytes = CRYPTO_NSECBYTES,
                                      .nonce_bytes = CRYPTO_NPUBBYTES,
                                      .tag_bytes = CRYPTO_ABYTES};

FIXED_TIMING static int empty_encrypt(unsigned char* c, unsigned long long* clen,
                                      const unsigned char* m, unsigned long long mlen,
                                      const unsigned char* ad, unsigned long long adlen,
                                      const unsigned char* nsec, const unsigned char* npub,
                                      const unsigned char* k) {
  return 0;
}

FIXED_TIMING static int empty_decrypt(unsigned char* m, unsigned long long* mlen,
                                      unsigned char* nsec, const unsigned char* c,
                                      unsigned long long clen, const unsigned char* ad,
                                      unsigned long long adlen, const unsigned char* npub,
                                      const unsigned char* k) {
  return 0;
}

/* The pointers are volatile so that the real and the empty function share one call site. */

FIXED_TIMING static void timed_encrypt(const struct call* call, struct outcome* outcome) {
  __typeof__(crypto_aead_encrypt)* volatile encrypt =
      call->empty ? empty_encrypt : crypto_aead_encrypt;
  TIMED_CALL(call, outcome,
             encrypt(call->out, &outcome->out_length, call->in, call->in_length, call->ad,
                     call->ad_length, call->nsec, call->nonce, call->key));
}

FIXED_TIMING static void timed_decrypt(const struct call* call, struct outcome* outcome) {
  __typeof__(crypto_aead_decrypt)* volatile decrypt =
      call->empty ? empty_decrypt : crypto_aead_decrypt;
  TIMED_CALL(call, outcome,
             decrypt(call->out, &outcome->out_length, call->nsec, call->in, call->in_length,
                     call->ad, call->ad_length, call->nonce, call->key));
}

bool operation_call(const struct call* call, struct outcome* outcome) {
#ifdef SERVES_RANDOMNESS
  if (call->function == RANDOMNESS) return randomness_request(call, outcome);
  randomness_prepare();
#endif
  switch (call->function) {
    case ENCRYPT:
      timed_encrypt(call, outcome);
      return true;
    case DECRYPT:
      timed_decrypt(call, outcome);
      return true;
    case PERMUTE:
      return timed_permute(call, outcome);
    default:
      return false;
  }
}

enum round_result operation_checksum_round(struct checksum* sum, struct workspace* space) {
  const uint32_t mlen = checksum_draw_length(sum);
  const uint32_t adlen = checksum_draw_length(sum);
  uint8_t* m = workspace_take(space, mlen + CRYPTO_ABYTES);
  uint8_t* c = workspace_take(space, mlen + CRYPTO_ABYTES);
  uint8_t* ad = workspace_take(space, adlen);
  uint8_t* nsec = workspace_take(space, CRYPTO_NSECBYTES);
  uint8_t* nonce = workspace_take(space, CRYPTO_NPUBBYTES);
  uint8_t* key = workspace_take(space, CRYPTO_KEYBYTES);
  if (!m || !c || !ad || !nsec || !nonce || !key) return ROUND_NO_MEMORY;

  checksum_draw(sum, m, mlen);
  checksum_draw(sum, ad, adlen);
  checksum_draw(sum, nsec, CRYPTO_NSECBYTES);
  checksum_draw(sum, nonce, CRYPTO_NPUBBYTES);
  checksum_draw(sum, key, CRYPTO_KEYBYTES);

  unsigned long long clen = -1ull, recovered = -1ull;
  if (crypto_aead_encrypt(c, &clen, m, mlen, ad, adlen, nsec, nonce, key)) return ROUND_BAD_STATUS;
  if (clen < mlen || clen > mlen + CRYPTO_ABYTES) return ROUND_BAD_LENGTH;
  checksum_absorb(sum, c, (uint32_t)clen);

  /* Decryption reuses these buffers, and must not find its answer already there. */
  memset(m, 0, mlen);
  memset(nsec, 0, CRYPTO_NSECBYTES);
  if (crypto_aead_decrypt(m, &recovered, nsec, c, clen, ad, adlen, nonce, key)) {
    return ROUND_BAD_STATUS;
  }
  if (recovered != mlen) return ROUND_BAD_LENGTH;
  checksum_absorb(sum, m, mlen);
  checksum_absorb(sum, nsec, CRYPTO_NSECBYTES);

  sum->draws += 6; /* SUPERCOP's three forgeries draw two numbers each and absorb nothing */
  return ROUND_DONE;
}
