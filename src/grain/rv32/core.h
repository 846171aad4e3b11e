/* What the mode in C and the two cores in assembly share.
 *
 * The length, the associated data, the plaintext and the padding are one string, the text, which
 * is taken a chunk at a time.
 */
#include "linkage.h"

#define grain_initialise LINKED(grain_initialise)
#define grain_generate LINKED(grain_generate)
#define grain_authenticate LINKED(grain_authenticate)

#define CHUNK_WORDS 64

/* Where the members of `grain` are. */
#define NFSR 0
#define LFSR 16
#define ACCUMULATOR 32
#define TEXT 44
#define AUTH (TEXT + 4 * CHUNK_WORDS)

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint32_t nfsr[4], lfsr[4], accumulator[2];
  uint32_t earlier_text;          /* the word before the chunk */
  uint32_t text[CHUNK_WORDS];     /* keystream, until the mode replaces it */
  uint32_t auth[2 + CHUNK_WORDS]; /* the shift register, and then the bits that will enter it */
} grain;

/* From the key in `nfsr` and the padded nonce in `lfsr`, up to the first bit of keystream. */
void grain_initialise(grain* g);

/* Fills `words` words, 1 or more, of `text` and of `auth` after the shift register. */
void grain_generate(grain* g, size_t words);

/* Adds `words` words of `text`, 1 or more, to the accumulator. The last three bits count in full
 * only with the next chunk, so the padding must leave them 0. */
void grain_authenticate(grain* g, size_t words);
#endif
