/* Generated from src/ascon/ref/bare_permutation.h. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it. */
#include "state.h"

#ifdef CRYPTO_NAMESPACE
#define crypto_permute CRYPTO_NAMESPACE(permute)
#endif

int crypto_permute(unsigned char* bytes, unsigned rounds, unsigned times) {
  state s = {{0}};
  if (rounds < 6 || !ASCON_USES_ROUNDS(rounds)) return -1;
  xor_bytes(&s, 0, bytes, STATE_BYTES);
  while (times--) permute(&s, (int)rounds);
  get_bytes(bytes, &s, 0, STATE_BYTES);
  wipe_state(&s);
  return 0;
}
