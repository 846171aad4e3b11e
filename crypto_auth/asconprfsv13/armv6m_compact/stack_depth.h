/* Generated from src/ascon/stack_depth.h. Do not edit. */
/* How many bytes are wiped below a call: more than GCC and clang were seen to need, at any level of
 * optimization. A multiple of 64, or on 32-bit CPUs of 16. */
#include <stdint.h>

#ifdef STACK_DEPTH
#elif SIZE_MAX <= 0xffff && !defined(__GNUC__)
#define STACK_DEPTH 64 /* an 8051 has 256 bytes in all */
#elif SIZE_MAX <= 0xffff && !defined(__OPTIMIZE__)
#define STACK_DEPTH 384
#elif !defined(__OPTIMIZE__)
#define STACK_DEPTH (SIZE_MAX > 0xffffffff ? 1536 : 1152)

#elif defined(HAS_UNROLLED_C) && SIZE_MAX > 0xffffffff
#if defined(LANE_WORDS) && LANE_WORDS == 2
#define STACK_DEPTH 4096 /* GCC at -Og spills every lane that is two words */
#else
#define STACK_DEPTH 640
#endif
#elif defined(HAS_UNROLLED_C) && defined(__riscv)
#define STACK_DEPTH 448
#elif defined(HAS_UNROLLED_C)
#define STACK_DEPTH 704

#elif SIZE_MAX > 0xffffffff
#define STACK_DEPTH 512
#elif defined(__thumb__) && !defined(__thumb2__)
#define STACK_DEPTH 288
#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE != 'M'
#define STACK_DEPTH 288
#else
#define STACK_DEPTH 192
#endif
