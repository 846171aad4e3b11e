/* Generated from src/ascon/modes/mac.c. Do not edit. */
/* Ascon-Mac, Ascon-Prf and Ascon-PrfShort on any back end's kernel. */
#include "api.h"
#include "byte_sponge.h"
#include "kernel_permutation.h"

/* The kernel is another file, so stack_depth.h cannot see what it is. */
#ifdef ASCON_KERNEL_LANE_WORDS
#define HAS_UNROLLED_C
#define LANE_WORDS ASCON_KERNEL_LANE_WORDS
#endif

enum { LENGTH_POSITION = 6, KEY_POSITION = 8, SHORT_POSITION = 24, OUT_RATE = 16 };

NEVER_INLINE void compute_tag(uint8_t* tag, const uint8_t* in, size_t length, const uint8_t* key) {
  static const stored_lane iv = STORED_LANE(ASCON_IV);
  state s;
  wipe_state(&s);
  s.words[0] = iv.words[0];
  s.words[1] = iv.words[1];
  xor_bytes(s.bytes + KEY_POSITION, key, CRYPTO_KEYBYTES);
#ifdef CRYPTO_MAXMESSAGEBYTES
  s.bytes[LENGTH_POSITION] = (uint8_t)(8 * length);
  xor_bytes(s.bytes + SHORT_POSITION, in, length);
  permute(&s, ASCON_ROUNDS_A);
  xor_bytes(s.bytes + SHORT_POSITION, key, CRYPTO_KEYBYTES);
  copy_bytes(tag, s.bytes + SHORT_POSITION, CRYPTO_BYTES);
#else
  permute(&s, ASCON_ROUNDS_A);
  duplex(&s, STEP_ABSORB, NULL, in, length, ASCON_ROUNDS_B);
  separate_domain(&s);
  for (size_t done = 0; done < CRYPTO_BYTES; done += OUT_RATE) {
    permute(&s, ASCON_ROUNDS_A);
    copy_bytes(tag + done, s.bytes, OUT_RATE);
  }
#endif
  wipe_state(&s);
}

#include "auth_entry.h"
