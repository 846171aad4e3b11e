/* Spongent-pi[160] in assembly, on 4 or on 32 blocks at once. */
#include "linkage.h"

#define spongent_transpose LINKED(spongent_transpose)
#define spongent_narrow LINKED(spongent_narrow)
#define spongent_wide LINKED(spongent_wide)

#define ROUNDS 80
#define BLOCK_BITS 160

#ifndef __ASSEMBLER__
#include <stdint.h>

/* Exchanges bit j of word i with bit i of word j. */
void spongent_transpose(uint32_t words[32]);

/* Four blocks. Bit 4h + n of word l is bit 20h + l of block n. */
void spongent_narrow(uint32_t words[20]);

/* 32 blocks. Bit n of word j is bit j of block n. It leaves secrets in `scratch`. */
void spongent_wide(uint32_t words[BLOCK_BITS], uint32_t scratch[BLOCK_BITS]);
#endif
