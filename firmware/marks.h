/* Holds a value of its own in each callee-saved register across a call. Whatever the compiler
 * would have kept there, a function that loses, clears or swaps one then shows on the RTL. */
#ifndef MARKS_H
#define MARKS_H

/* The build defines FOR_SAVED and ADD_IMMEDIATE for each instruction set of lwcbench/isa/. */
#ifdef FOR_SAVED

#define DECLARE_MARK(n, name) register unsigned mark##n __asm__(#name);
#define SET_MARK(n, name) \
  __asm__ volatile(ADD_IMMEDIATE " %0, %1, 19 * " #n : "=r"(mark##n) : "r"(mark_base));
#define USE_MARK(n, name) __asm__ volatile("" : : "r"(mark##n));

/* The marks change, so that those an earlier call left on the stack do not pass for saved ones. */
#define SET_MARKS()          \
  static unsigned mark_base; \
  mark_base += 0x9e3779b9u;  \
  FOR_SAVED(DECLARE_MARK) FOR_SAVED(SET_MARK)
#define RELEASE_MARKS() FOR_SAVED(USE_MARK)

#else
#define SET_MARKS()
#define RELEASE_MARKS()
#endif

#endif
