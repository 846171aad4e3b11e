/* `PROBE CPU` prints the best timer that hal/linux/ can use on that CPU. */
#include <stdio.h>
#include <stdlib.h>

#include "timer.h"

int main(int count, char** arguments) {
  if (count != 2 || !timer_stay_on(atoi(arguments[1]))) {
    fputs("the process may not run on that CPU\n", stderr);
    return EXIT_FAILURE;
  }
  puts(timer_use_cycles() ? "cycles" : "clock");
  return EXIT_SUCCESS;
}
