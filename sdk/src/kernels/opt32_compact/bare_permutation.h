/* Generated from src/ascon/c_compact/bare_permutation.h. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it. */
#include "sponge.h"

#ifdef CRYPTO_NAMESPACE
#define crypto_permute CRYPTO_NAMESPACE(permute)
#endif

int crypto_permute(unsigned char* bytes, unsigned rounds, unsigned times) {
  sponge_state s;
  if (rounds < 6 || !ASCON_USES_ROUNDS(rounds)) return -1;
  wipe_state(&s);
  mix(&s, 0, bytes, STATE_BYTES);
  for (; times > 0; times--) permute(s.x, rounds);
  get_bytes(bytes, &s, STATE_BYTES);
  wipe_state(&s);
  return 0;
}
