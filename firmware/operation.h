/* What the command loop needs from a SUPERCOP operation. An image links one crypto_*.c. */
#ifndef OPERATION_H
#define OPERATION_H

#include <stdbool.h>
#include <stdint.h>

#include "checksum.h"
#include "hal.h"
#include "marks.h"

#define BUILD_ID_BYTES 16

struct image_info {
  char build_id[BUILD_ID_BYTES + 1];
  uint32_t key_bytes, nsec_bytes, nonce_bytes;
  uint32_t tag_bytes;       /* for a hash, the digest */
  uint32_t longest_message; /* 0 for no limit */
  bool extendable;          /* there is a function for output of any length */
};

/* An operation ignores the arguments that its functions do not take. */
struct call {
  uint32_t function;
  bool empty; /* call an empty function of the same signature instead */
  bool measure_stack;
  uint8_t *out, *in, *ad, *nsec, *nonce, *key;
  uint32_t in_length, ad_length, out_length;
};

struct outcome {
  int status;
  unsigned long long out_length;
  uint64_t ticks;
  uint32_t stack_bytes;
};

extern const struct image_info image_info;

/* Returns false if there is no such function. */
HAL_TIMING bool operation_call(const struct call* call, struct outcome* outcome);

/* One round of SUPERCOP's test, with its buffers taken from `space`. */
enum round_result operation_checksum_round(struct checksum* sum, struct workspace* space);

/* For the functions that hold a timed call, and for their empty stand-ins: the timing then does
 * not depend on where the linker puts them. */
#define FIXED_TIMING HAL_TIMING __attribute__((noinline, aligned(64)))

/* A macro, because the stack is measured from the frame that makes the call. */
#define TIMED_CALL(call, outcome, expression)                             \
  do {                                                                    \
    if ((call)->measure_stack) hal_paint_stack();                         \
    SET_MARKS();                                                          \
    const uint64_t start = hal_time();                                    \
    (outcome)->status = (expression);                                     \
    (outcome)->ticks = hal_time() - start;                                \
    RELEASE_MARKS();                                                      \
    if ((call)->measure_stack) (outcome)->stack_bytes = hal_stack_used(); \
  } while (0)

#endif
