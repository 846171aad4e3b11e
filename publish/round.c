/* A directory's round in a loop, so that llvm-mca sees it as it runs between two others. */
#include "permutation.h"

void repeat_round(state* memory, unsigned times) {
  state s = *memory;
  do {
    ascon_round(&s, 0x96);
  } while (--times);
  *memory = s;
}
