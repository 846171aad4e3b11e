/* Generated from src/ascon/c/scheduling.h. Do not edit. */
/* GCC's first scheduling pass interleaves the lanes until the state no longer fits in registers. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__riscv)
#pragma GCC optimize("no-schedule-insns")
#endif
