#include "crypto_cxof.h"

#include "build_id.h"
#include "implementation/api.h"
#include "operation.h"
#include "permute.h"

/* The empty function uses none of its arguments. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

enum { CXOF };

const struct image_info image_info = {
    .build_id = BUILD_ID, .tag_bytes = CRYPTO_BYTES, .extendable = true};

FIXED_TIMING static int empty_cxof(unsigned char* out, unsigned long long outlen,
                                   const unsigned char* in, unsigned long long inlen,
                                   const unsigned char* cs, unsigned long long cslen) {
  return 0;
}

/* The customization string travels as associated data. */
FIXED_TIMING static void timed_cxof(const struct call* call, struct outcome* outcome) {
  /* Volatile, so that the real and the empty function share one call site. */
  __typeof__(crypto_cxof)* volatile cxof = call->empty ? empty_cxof : crypto_cxof;
  TIMED_CALL(
      call, outcome,
      cxof(call->out, call->out_length, call->in, call->in_length, call->ad, call->ad_length));
}

bool operation_call(const struct call* call, struct outcome* outcome) {
  if (call->function == PERMUTE) return timed_permute(call, outcome);
  if (call->function != CXOF) return false;
  timed_cxof(call, outcome);
  outcome->out_length = call->out_length;
  return true;
}

/* SP 800-232 allows no longer customization string. */
enum { LONGEST_STRING = 256 };

/* SUPERCOP has no such operation. This is its hash round, with two more lengths drawn. */
enum round_result operation_checksum_round(struct checksum* sum, struct workspace* space) {
  const uint32_t message_length = checksum_draw_length(sum);
  const uint32_t string_length = checksum_draw_length(sum) % (LONGEST_STRING + 1);
  const uint32_t out_length = checksum_draw_length(sum);
  uint8_t* message = workspace_take(space, message_length);
  uint8_t* string = workspace_take(space, string_length);
  uint8_t* out = workspace_take(space, out_length);
  if (!message || !string || !out) return ROUND_NO_MEMORY;

  checksum_draw(sum, message, message_length);
  checksum_draw(sum, string, string_length);
  if (crypto_cxof(out, out_length, message, message_length, string, string_length)) {
    return ROUND_BAD_STATUS;
  }
  checksum_absorb(sum, out, out_length);
  return ROUND_DONE;
}
