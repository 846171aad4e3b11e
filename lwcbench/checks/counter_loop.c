/* Not a hash: a loop of two instructions, which runs TURNS_A_BYTE times for each byte of input. */
#include "api.h"
#include "crypto_hash.h"

int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  unsigned turns = (unsigned)inlen * TURNS_A_BYTE;
  (void)in;
#ifdef __riscv
  __asm__ volatile("1: addi %0, %0, -1; bnez %0, 1b" : "+r"(turns));
#else
  __asm__ volatile(".syntax unified; 1: subs %0, %0, #1; bne 1b" : "+l"(turns) : : "cc");
#endif
  out[0] = 0;
  return 0;
}
