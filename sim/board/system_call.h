#ifndef BOARD_SYSTEM_CALL_H
#define BOARD_SYSTEM_CALL_H

#include <cstdio>
#include <cstdlib>

// The result of a system call that the board cannot do without.
inline int Must(int result, const char* purpose) {
  if (result < 0) {
    std::perror(purpose);
    std::exit(EXIT_FAILURE);
  }
  return result;
}

#endif
