#include "crypto_auth.h"

#include "build_id.h"
#include "implementation/api.h"
#include "longest_message.h"
#include "operation.h"
#include "permute.h"

/* The empty functions use none of their arguments. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

enum { AUTHENTICATE, VERIFY };

const struct image_info image_info = {.build_id = BUILD_ID,
                                      .key_bytes = CRYPTO_KEYBYTES,
                                      .tag_bytes = CRYPTO_BYTES,
                                      .longest_message = LONGEST_MESSAGE};

FIXED_TIMING static int empty_auth(unsigned char* out, const unsigned char* in,
                                   unsigned long long inlen, const unsigned char* k) {
  return 0;
}

FIXED_TIMING static int empty_verify(const unsigned char* h, const unsigned char* in,
                                     unsigned long long inlen, const unsigned char* k) {
  return 0;
}

/* The pointers are volatile so that the real and the empty function share one call site. */

FIXED_TIMING static void timed_auth(const struct call* call, struct outcome* outcome) {
  __typeof__(crypto_auth)* volatile auth = call->empty ? empty_auth : crypto_auth;
  TIMED_CALL(call, outcome, auth(call->out, call->in, call->in_length, call->key));
}

/* The tag travels in the place of the output. */
FIXED_TIMING static void timed_verify(const struct call* call, struct outcome* outcome) {
  __typeof__(crypto_auth_verify)* volatile verify = call->empty ? empty_verify : crypto_auth_verify;
  TIMED_CALL(call, outcome, verify(call->out, call->in, call->in_length, call->key));
}

bool operation_call(const struct call* call, struct outcome* outcome) {
  switch (call->function) {
    case AUTHENTICATE:
      timed_auth(call, outcome);
      outcome->out_length = CRYPTO_BYTES;
      return true;
    case VERIFY:
      timed_verify(call, outcome);
      outcome->out_length = 0;
      return true;
    case PERMUTE:
      return timed_permute(call, outcome);
    default:
      return false;
  }
}

enum round_result operation_checksum_round(struct checksum* sum, struct workspace* space) {
  if (LONGEST_MESSAGE) sum->max_length = LONGEST_MESSAGE;
  const uint32_t length = checksum_draw_length(sum);
  uint8_t* message = workspace_take(space, length);
  uint8_t* key = workspace_take(space, CRYPTO_KEYBYTES);
  uint8_t* tag = workspace_take(space, CRYPTO_BYTES);
  if (!message || !key || !tag) return ROUND_NO_MEMORY;

  checksum_draw(sum, message, length);
  checksum_draw(sum, key, CRYPTO_KEYBYTES);
  if (crypto_auth(tag, message, length, key)) return ROUND_BAD_STATUS;
  checksum_absorb(sum, tag, CRYPTO_BYTES);
  if (crypto_auth_verify(tag, message, length, key)) return ROUND_BAD_STATUS;

  sum->draws += 6; /* SUPERCOP's three forgeries draw two numbers each and absorb nothing */
  return ROUND_DONE;
}
