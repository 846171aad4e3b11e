#define _GNU_SOURCE
#include "timer.h"

#include <linux/perf_event.h>
#include <sched.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int cycle_counter = -1;

bool timer_stay_on(int cpu) {
  cpu_set_t only;
  CPU_ZERO(&only);
  CPU_SET(cpu, &only);
  return sched_setaffinity(0, sizeof only, &only) == 0;
}

bool timer_use_cycles(void) {
  /* Pinned, so that the kernel never lends the counter out in the middle of a timing. */
  struct perf_event_attr event = {.type = PERF_TYPE_HARDWARE,
                                  .size = sizeof event,
                                  .config = PERF_COUNT_HW_CPU_CYCLES,
                                  .pinned = 1,
                                  .exclude_kernel = 1,
                                  .exclude_hv = 1};
  cycle_counter = (int)syscall(SYS_perf_event_open, &event, 0, -1, -1, 0ul);
  if (cycle_counter < 0) return false;

  /* Some virtual machines grant a counter that stands still. */
  const uint64_t first = timer_read();
  if (timer_read() > first) return true;
  close(cycle_counter);
  cycle_counter = -1;
  return false;
}

/* Gives 0 if the counter is lost, which the driver refuses. */
uint64_t timer_read(void) {
  if (cycle_counter >= 0) {
    uint64_t cycles;
    return read(cycle_counter, &cycles, sizeof cycles) == sizeof cycles ? cycles : 0;
  }
  struct timespec now;
  if (clock_gettime(CLOCK_MONOTONIC_RAW, &now)) return 0;
  return (uint64_t)now.tv_sec * 1000000000u + (uint64_t)now.tv_nsec;
}
