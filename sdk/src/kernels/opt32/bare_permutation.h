/* Generated from src/ascon/c/bare_permutation.h. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it. */
#include "sponge.h"

#ifdef CRYPTO_NAMESPACE
#define crypto_permute CRYPTO_NAMESPACE(permute)
#endif

int crypto_permute(unsigned char* bytes, unsigned rounds, unsigned times) {
  state s;
  if (rounds < 6 || !ASCON_USES_ROUNDS(rounds)) return -1;
  if (times == 0) return 0;
  read_state(&s, bytes);
  run_blocks(&s, PERMUTE_ONLY, (int)rounds, NULL, NULL, (size_t)times * ASCON_RATE);
  write_and_wipe_state(bytes, &s);
  return 0;
}
