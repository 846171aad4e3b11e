/* Generated from src/romulus/rv32/skinny.h. Do not edit. */
/* Skinny-128-384+, between the modes in C and the assembly. Blocks and tweakeys are rows of four
 * cells, in little-endian words. */
#ifndef SKINNY_H
#define SKINNY_H

#include "linkage.h"

#define ROUNDS 40
#define ROUND_KEY_BYTES 16

#define skinny_schedule LINKED(skinny_schedule)
#define skinny_wipe LINKED(skinny_wipe)
#define skinny_encrypt LINKED(skinny_encrypt)
#define skinny_encrypt_pair LINKED(skinny_encrypt_pair)

#ifndef __ASSEMBLER__

#include <stdint.h>

/* Where each part of a tweakey starts. */
enum { TK1 = 0, TK2 = 4, TK3 = 8, TWEAKEY_WORDS = 12 };

typedef struct {
  uint32_t w[ROUNDS * ROUND_KEY_BYTES / 4];
} round_keys;

void skinny_schedule(round_keys* keys, const uint32_t tweakey[TWEAKEY_WORDS]);
void skinny_wipe(round_keys* keys);

/* `counter` is added to the first two rows of TK1. It stays on the stack, so it must be public. */
void skinny_encrypt(uint32_t block[4], const round_keys* keys, uint64_t counter);
void skinny_encrypt_pair(uint32_t blocks[8], const round_keys* keys);

#endif
#endif
