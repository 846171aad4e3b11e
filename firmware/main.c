/* The command loop: the host asks, the target answers. docs/architecture.md lists the commands. */
#include <string.h>

#include "bytes.h"
#include "frame.h"
#include "hal.h"
#include "operation.h"
#include "services.h"

enum command { HELLO = 1, WRITE, READ, FILL, CALL, CHECKSUM_ROUND, ALLOW_MISALIGNED };
enum reply { DONE = 0x80, DAMAGED, REFUSED, TRAPPED };
enum call_flag { CALL_EMPTY = 1, CALL_MEASURE_STACK = 2, CALL_COLD = 4 };

#define CALL_REPEATS_SHIFT 8
#define NULL_OFFSET UINT32_MAX
/* No call can produce this length, so one that is never written shows. */
#define NO_LENGTH (-1ull)
/* Room for a round's key, nonces, tags and padding. */
#define CHECKSUM_SMALL_BUFFERS 1024

static struct frame request;
static uint32_t reported_clock_hz;

static uint32_t arena_size(void) { return (uint32_t)(hal_arena_end - hal_arena_start); }

static bool in_arena(uint32_t offset, uint32_t length) {
  if (offset > arena_size() || length > arena_size() - offset) return false;
  heap_keep_clear(offset + length);
  return true;
}

static uint32_t argument(int index) { return load32(request.payload + 4 * index); }

static bool has_arguments(uint32_t count) { return request.length == 4 * count; }

static bool pointer_argument(int index, uint32_t length, uint8_t** pointer) {
  const uint32_t offset = argument(index);
  if (offset != NULL_OFFSET && !in_arena(offset, length)) return false;
  *pointer = offset == NULL_OFFSET ? NULL : hal_arena_start + offset;
  return true;
}

static bool answer(const uint8_t* payload, uint32_t length) {
  frame_send(request.sequence, DONE, payload, length);
  return true;
}

/* Each command either answers, or returns false to refuse its arguments. */

static bool hello(void) {
  uint8_t reply[32 + BUILD_ID_BYTES];
  store32(reply, arena_size());
  store32(reply + 4, image_info.key_bytes);
  store32(reply + 8, image_info.nsec_bytes);
  store32(reply + 12, image_info.nonce_bytes);
  store32(reply + 16, image_info.tag_bytes);
  store32(reply + 20, reported_clock_hz);
  store32(reply + 24, image_info.extendable);
  store32(reply + 28, image_info.longest_message);
  memcpy(reply + 32, image_info.build_id, BUILD_ID_BYTES);
  return answer(reply, sizeof reply);
}

static bool write_arena(void) {
  if (request.length < 4 || !in_arena(argument(0), request.length - 4)) return false;
  memcpy(hal_arena_start + argument(0), request.payload + 4, request.length - 4);
  return answer(NULL, 0);
}

static bool read_arena(void) {
  if (!has_arguments(2) || !in_arena(argument(0), argument(1))) return false;
  return argument(1) <= FRAME_MAX_PAYLOAD && answer(hal_arena_start + argument(0), argument(1));
}

static bool fill_arena(void) {
  if (!has_arguments(3) || !in_arena(argument(0), argument(1))) return false;
  memset(hal_arena_start + argument(0), (uint8_t)argument(2), argument(1));
  return answer(NULL, 0);
}

struct settling {
  uint32_t alike, most_calls, most_ticks;
  bool cold;
};

/* Leaves only the timing code in the cache, so that every miss is the implementation's. */
HAL_TIMING static void cool_down(struct call* call, struct outcome* outcome) {
  const bool empty = call->empty;
#if HAL_HAS_CACHE
  hal_empty_cache();
#endif
  call->empty = true;
  operation_call(call, outcome);
  call->empty = empty;
}

/* Calls again until enough counts in a row are equal, or a limit is reached. Returns the count
 * before the last. The command loop would push the implementation out of a cache, so nothing
 * outside HAL_TIMING may run between these calls. */
HAL_TIMING __attribute__((noinline)) static uint64_t settle(struct call* call,
                                                            struct outcome* outcome,
                                                            const struct settling* until) {
  const uint32_t longest = call->in_length + call->out_length + image_info.tag_bytes;
  uint64_t previous, spent = outcome->ticks;
  uint32_t calls = 1, alike = 1;
  do {
    /* The host checks the last call, which must not find its answer already there. */
    if (call->out && outcome->status == 0 && outcome->out_length <= longest) {
      volatile uint8_t* out = call->out; /* or the compiler would call memset */
      for (uint32_t left = (uint32_t)outcome->out_length; left; left--) *out++ = 0;
    }
    previous = outcome->ticks;
    if (until->cold) cool_down(call, outcome);
    outcome->out_length = NO_LENGTH;
    heap_release_all();
    operation_call(call, outcome);
    spent += outcome->ticks;
    alike = outcome->ticks == previous ? alike + 1 : 1;
  } while (alike < until->alike && ++calls < until->most_calls && spent < until->most_ticks);
  return previous;
}

static bool call_function(void) {
  const bool settles = has_arguments(14);
  if (!has_arguments(11) && !settles) return false;
  const bool cold = argument(1) & CALL_COLD;
  if (cold && !(settles && HAL_HAS_CACHE)) return false;
  /* No initializer: for AArch64, GCC 12 clears the rest misaligned in spite of -mstrict-align. */
  struct call call;
  call.function = argument(0);
  call.empty = argument(1) & CALL_EMPTY;
  call.measure_stack = argument(1) & CALL_MEASURE_STACK;
  call.in_length = argument(2);
  call.ad_length = argument(3);
  call.out_length = argument(10);
  if (argument(4) != NULL_OFFSET) {
    heap_keep_clear(argument(4) + call.in_length + image_info.tag_bytes);
  }
  struct outcome outcome = {.out_length = NO_LENGTH};
  if (!pointer_argument(4, call.out_length, &call.out) ||
      !pointer_argument(5, call.in_length, &call.in) ||
      !pointer_argument(6, call.ad_length, &call.ad) ||
      !pointer_argument(7, image_info.nsec_bytes, &call.nsec) ||
      !pointer_argument(8, image_info.nonce_bytes, &call.nonce) ||
      !pointer_argument(9, image_info.key_bytes, &call.key) || !operation_call(&call, &outcome)) {
    return false;
  }

  uint8_t reply[32];
  if (settles) {
    const struct settling until = {argument(11), argument(12), argument(13), cold};
    store64(reply + 24, settle(&call, &outcome, &until));
  }

  /* A sum of many timings resolves less than one step of a coarse timer. */
  for (uint32_t repeats = argument(1) >> CALL_REPEATS_SHIFT; repeats; repeats--) {
    const uint64_t so_far = outcome.ticks;
    operation_call(&call, &outcome);
    outcome.ticks += so_far;
  }

  store32(reply, (uint32_t)outcome.status);
  store64(reply + 4, outcome.out_length);
  store64(reply + 12, outcome.ticks);
  store32(reply + 20, outcome.stack_bytes);
  return answer(reply, settles ? 32 : 24);
}

/* One round a request, so that a slow implementation is not mistaken for a hang. */
static bool checksum_round(void) {
  static struct checksum sum;
  if (!has_arguments(2) && !has_arguments(3)) return false;
  const bool aligned_only = has_arguments(3) && argument(2);
  const uint32_t round = argument(0);
  if (round == 0) sum = (struct checksum){.max_length = argument(1)};
  /* Even rounds take the aligned path, which is the one timed. Odd ones are as in SUPERCOP. */
  struct workspace space = {
      .next = hal_arena_start, .left = arena_size(), .skew = aligned_only ? 0 : round % 2};
  heap_keep_clear(3 * sum.max_length + CHECKSUM_SMALL_BUFFERS);

  uint8_t reply[4 + CHECKSUM_BYTES];
  store32(reply, operation_checksum_round(&sum, &space));
  memcpy(reply + 4, sum.state, CHECKSUM_BYTES);
  return answer(reply, sizeof reply);
}

static bool serve(void) {
  heap_release_all();
  switch (request.code) {
    case HELLO:
      return hello();
    case WRITE:
      return write_arena();
    case READ:
      return read_arena();
    case FILL:
      return fill_arena();
    case CALL:
      return call_function();
    case CHECKSUM_ROUND:
      return checksum_round();
#ifdef HAL_CAN_ALLOW_MISALIGNED
    case ALLOW_MISALIGNED:
      hal_allow_misaligned();
      return answer(NULL, 0);
#endif
    default:
      return false;
  }
}

void firmware_main(uint32_t clock_hz) {
  reported_clock_hz = clock_hz;
  for (;;) {
    if (!frame_receive(&request)) {
      frame_send(request.sequence, DAMAGED, NULL, 0);
    } else if (!serve()) {
      frame_send(request.sequence, REFUSED, NULL, 0);
    }
  }
}

void firmware_trap(uint32_t cause, uint32_t pc, uint32_t value, uint32_t return_address) {
  uint8_t reply[16];
  store32(reply, cause);
  store32(reply + 4, pc);
  store32(reply + 8, value);
  store32(reply + 12, return_address);
  frame_send(request.sequence, TRAPPED, reply, sizeof reply);
  /* Memory can no longer be trusted. Reading on lets a simulator see the host hang up. */
  for (;;) hal_read_byte();
}
