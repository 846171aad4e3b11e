/* Generated from src/ascon/c/compiler.h. Do not edit. */
/* Hints that keep the state in registers and the code in one copy. */
#ifndef COMPILER_H
#define COMPILER_H

/* GCC's first scheduling pass interleaves the lanes until the state no longer fits in registers. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__riscv)
#pragma GCC optimize("no-schedule-insns")
#endif

#if defined(__GNUC__) || defined(__clang__)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline, unused))
#else
#define ALWAYS_INLINE static inline
#define NEVER_INLINE static
#endif

#endif
