/* Chris Doty-Humphrey's generator sfc32, from the host's seed. It is for measuring, not for keys.
 */
#include "randomness.h"

enum { POOL_WORDS = 64, POOL_BYTES = 4 * POOL_WORDS, WARM_UP_WORDS = 16 };
enum request { REPORT, SEED, ZEROS };

typedef uint32_t __attribute__((may_alias)) aliasing_word;

static struct {
  uint32_t used;    /* bytes of the pool */
  uint32_t spilled; /* bytes that this call drew from earlier pools */
  uint32_t most;    /* bytes that one call has drawn */
  bool filled, zeros;
  uint32_t a, b, c, counter;
  uint32_t pool[POOL_WORDS];
} source;

HAL_TIMING static void generate(uint32_t words) {
  uint32_t a = source.a, b = source.b, c = source.c, counter = source.counter;
  for (uint32_t i = 0; i < words; i++) {
    const uint32_t word = a + b + ++counter;
    a = b ^ b >> 9;
    b = c + (c << 3);
    c = (c << 21 | c >> 11) + word;
    source.pool[i] = source.zeros ? 0 : word;
  }
  source.a = a, source.b = b, source.c = c, source.counter = counter;
}

HAL_TIMING void randomness_prepare(void) {
  const uint32_t drawn = source.spilled + source.used;
  if (drawn > source.most) source.most = drawn;
  generate(source.filled ? (source.used + 3) / 4 : POOL_WORDS);
  source.filled = true;
  source.spilled = source.used = 0;
}

bool randomness_request(const struct call* call, struct outcome* outcome) {
  randomness_prepare();
  outcome->out_length = source.most;
  if (call->out_length == REPORT) return true;
  source.a = source.counter = source.most = 0;
  source.b = call->in_length;
  source.c = call->ad_length;
  source.zeros = call->out_length == ZEROS;
  generate(WARM_UP_WORDS);
  generate(POOL_WORDS);
  return true;
}

__attribute__((noinline)) static void draw_bytes(uint8_t* out, uint32_t length) {
  if (!source.filled) randomness_prepare();
  while (length--) {
    if (source.used == POOL_BYTES) {
      generate(POOL_WORDS);
      source.spilled += POOL_BYTES;
      source.used = 0;
    }
    *out++ = ((const uint8_t*)source.pool)[source.used++];
  }
}

HAL_TIMING void service_randombytes(uint8_t* out, unsigned long long length) {
  const uint32_t bytes = (uint32_t)length, used = source.used;
  if (((uintptr_t)out | bytes | used) % 4 || bytes > POOL_BYTES - used || !source.filled) {
    draw_bytes(out, bytes);
    return;
  }
  source.used = used + bytes;
  /* Volatile, or the compiler would call memcpy. */
  volatile aliasing_word* to = (volatile aliasing_word*)out;
  const uint32_t* from = source.pool + used / 4;
  const uint32_t* const end = from + bytes / 4;
  if (bytes & 4) *to++ = *from++;
  if (bytes & 8) to[0] = from[0], to[1] = from[1], to += 2, from += 2;
  for (; from != end; to += 4, from += 4) {
    to[0] = from[0], to[1] = from[1], to[2] = from[2], to[3] = from[3];
  }
}
