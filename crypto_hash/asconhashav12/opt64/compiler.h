/* Generated from src/ascon/compiler.h. Do not edit. */
/* What the C asks of a compiler beyond the standard. */
#ifndef COMPILER_H
#define COMPILER_H

/* Without optimization, each inlined copy would keep its own locals, in a frame of kilobytes. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE static inline
#endif

#if defined(__GNUC__) || defined(__clang__)
#define NO_INLINING __attribute__((noinline))
#define NEVER_INLINE static __attribute__((noinline, unused))
#elif defined(_MSC_VER)
#define NO_INLINING __declspec(noinline)
#define NEVER_INLINE static NO_INLINING
#else
#define NO_INLINING
#define NEVER_INLINE static
#endif

/* Memory may start at address 0. An optimizer that saw that constant would drop the accesses. */
#if defined(__GNUC__) || defined(__clang__)
#define ANY_ADDRESS(pointer) __asm__("" : "+r"(pointer))
#else
#define ANY_ADDRESS(pointer) ((void)0)
#endif

#endif
