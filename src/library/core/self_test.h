/* What the self-tests share. Key, nonce, message and other data all start at `input`. */
#ifndef LWC_ASCON_SELF_TEST_H
#define LWC_ASCON_SELF_TEST_H

#include "../lwc_ascon.h"
#include "compiler.h"
#include "mismatch.h"

/* Each has a whole block and a partial one. */
enum { TEST_MESSAGE_BYTES = 37, TEST_DATA_BYTES = 21, TEST_ANSWER_BYTES = 16 };

/* In words, so that the aligned paths run. */
typedef union {
  uint8_t bytes[56];
  uint32_t words[14];
} test_buffer;

ALWAYS_INLINE void count_up(test_buffer* input) {
  for (size_t i = 0; i < sizeof input->bytes; i++)
    ((volatile uint8_t*)input->bytes)[i] = (uint8_t)i;
}

/* `failed` is not 0 if any step went wrong. */
ALWAYS_INLINE int self_test_verdict(int failed, const uint8_t* last_bytes) {
  static const uint8_t answer[TEST_ANSWER_BYTES] = {SELF_TEST_ANSWER};
  return failed || lwc_ascon_mismatch(last_bytes, answer, sizeof answer) ? LWC_ASCON_BROKEN
                                                                         : LWC_ASCON_OK;
}

#endif
