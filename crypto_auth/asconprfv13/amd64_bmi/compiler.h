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

/* On x86 a caller aligns the stack by pushing any dead register, above what it will wipe. */
#if (defined(__x86_64__) || defined(__i386__)) && defined(__has_attribute)
#if __has_attribute(zero_call_used_regs)
#define LEAVES_NO_REGISTER __attribute__((zero_call_used_regs("all-gpr")))
#endif
#endif
#ifndef LEAVES_NO_REGISTER
#define LEAVES_NO_REGISTER
#endif

#if defined(__GNUC__) || defined(__clang__)
#define NO_INLINING __attribute__((noinline))
#define NEVER_INLINE static __attribute__((noinline, unused)) LEAVES_NO_REGISTER
#elif defined(_MSC_VER)
#define NO_INLINING __declspec(noinline)
#define NEVER_INLINE static NO_INLINING
#else
#define NO_INLINING
#define NEVER_INLINE static
#endif

#ifdef __SDCC /* it reports each branch that a parameter of the primitive rules out */
#pragma disable_warning 110
#pragma disable_warning 126
#endif

/* Memory may start at address 0. An optimizer that saw that constant would drop the accesses. */
#if defined(__GNUC__) || defined(__clang__)
#define ANY_ADDRESS(pointer) __asm__("" : "+r"(pointer))
#else
#define ANY_ADDRESS(pointer) ((void)0)
#endif

#endif
