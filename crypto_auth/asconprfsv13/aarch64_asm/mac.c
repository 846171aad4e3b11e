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

enum { LENGTH_POSITION = 6, KEY_WORD = 2, SHORT_WORD = 6, OUT_RATE = 16 };

/* Most messages are short, so what lies outside the kernel goes by words where it can. */
#if defined(__GNUC__) && SIZE_MAX > 0xffff
typedef volatile uint32_t __attribute__((may_alias)) any_word;
#define IS_ALIGNED(pointer) ((uintptr_t)(pointer) % 4 == 0)
#else
typedef uint32_t any_word;
#define IS_ALIGNED(pointer) 0
#endif

ALWAYS_INLINE void xor_in(uint32_t* to, const uint8_t* from, size_t count) {
  if (IS_ALIGNED(from)) {
    for (; count >= 4; count -= 4, from += 4) *to++ ^= *(const any_word*)(const void*)from;
  }
  xor_bytes((uint8_t*)to, from, count);
}

ALWAYS_INLINE void squeeze(uint8_t* out, const uint32_t* from) {
  if (IS_ALIGNED(out)) {
    any_word* const to = (any_word*)(void*)out;
    to[0] = from[0], to[1] = from[1], to[2] = from[2], to[3] = from[3];
  } else {
    copy_bytes(out, (const uint8_t*)from, OUT_RATE);
  }
}

#ifndef CRYPTO_MAXMESSAGEBYTES
/* Pads the message. The caller permutes after the last block. */
ALWAYS_INLINE void absorb_message(state* s, const uint8_t* in, size_t length) {
  size_t done = run_blocks(s, STEP_ABSORB, NULL, in, length, ASCON_ROUNDS_B);
  for (; length - done >= ASCON_RATE; done += ASCON_RATE) {
    xor_bytes(s->bytes, in + done, ASCON_RATE);
    permute(s, ASCON_ROUNDS_B);
  }
  if (length > done) xor_in(s->words, in + done, length - done);
  s->bytes[length - done] ^= PAD_BYTE;
}
#endif

NEVER_INLINE void compute_tag(uint8_t* tag, const uint8_t* in, size_t length, const uint8_t* key) {
  static const stored_lane iv = STORED_LANE(ASCON_IV);
  state s;
  wipe_state(&s);
  s.words[0] = iv.words[0];
  s.words[1] = iv.words[1];
  xor_in(s.words + KEY_WORD, key, CRYPTO_KEYBYTES);
#ifdef CRYPTO_MAXMESSAGEBYTES
  s.bytes[LENGTH_POSITION] = (uint8_t)(8 * length);
  xor_in(s.words + SHORT_WORD, in, length);
  permute(&s, ASCON_ROUNDS_A);
  xor_in(s.words + SHORT_WORD, key, CRYPTO_KEYBYTES);
  squeeze(tag, s.words + SHORT_WORD);
#else
  permute(&s, ASCON_ROUNDS_A);
  absorb_message(&s, in, length);
  separate_domain(&s);
  for (size_t done = 0; done < CRYPTO_BYTES; done += OUT_RATE) {
    permute(&s, ASCON_ROUNDS_A);
    squeeze(tag + done, s.words);
  }
#endif
  wipe_state(&s);
}

#include "auth_entry.h"
