/* The timer of a process. The driver chooses it, so that a figure is what its record says. */
#ifndef TIMER_H
#define TIMER_H

#include <stdbool.h>
#include <stdint.h>

/* Keeps the process on one CPU: cores may differ, and a move empties the caches. */
bool timer_stay_on(int cpu);

/* Changes from nanoseconds to this process's user-mode cycles, if the kernel counts them. */
bool timer_use_cycles(void);

uint64_t timer_read(void);

#endif
