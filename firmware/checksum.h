/* The input generator and the running checksum of SUPERCOP's functional test. */
#ifndef CHECKSUM_H
#define CHECKSUM_H

#include <stdint.h>

#define CHECKSUM_BYTES 32

/* All zero before the first round, but for max_length. */
struct checksum {
  uint32_t max_length;
  uint32_t draws;
  uint8_t state[CHECKSUM_BYTES];
};

/* The memory that is left for the buffers of a round. Each starts `skew` bytes into a word. */
struct workspace {
  uint8_t* next;
  uint32_t left;
  uint32_t skew;
};

enum round_result { ROUND_DONE, ROUND_NO_MEMORY, ROUND_BAD_STATUS, ROUND_BAD_LENGTH };

void checksum_draw(struct checksum* sum, uint8_t* out, uint32_t length);
uint32_t checksum_draw_length(struct checksum* sum);
void checksum_absorb(struct checksum* sum, const uint8_t* in, uint32_t length);

/* Returns NULL if there is no room. */
uint8_t* workspace_take(struct workspace* space, uint32_t length);

#endif
