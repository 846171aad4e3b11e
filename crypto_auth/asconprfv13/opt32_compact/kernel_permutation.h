/* Generated from src/ascon/modes/kernel_permutation.h. Do not edit. */
/* The optional entry point for the permutation alone. Unused, the linker drops it. */
#include "byte_sponge.h"

#ifdef CRYPTO_NAMESPACE
#define crypto_permute CRYPTO_NAMESPACE(permute)
#endif

int crypto_permute(unsigned char* bytes, unsigned rounds, unsigned times) {
  state s;
  if (rounds < 6 || !ASCON_USES_ROUNDS(rounds)) return -1;
  copy_bytes(s.bytes, bytes, STATE_BYTES);
  run_blocks(&s, STEP_PERMUTE, NULL, NULL, (size_t)times * ASCON_RATE, rounds);
  copy_bytes(bytes, s.bytes, STATE_BYTES);
  wipe_state(&s);
  return 0;
}
