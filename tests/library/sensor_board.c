/* The board of the example's sensor: its radio and its spare slot are arrays. */
#include "board.h"

uint8_t radio[4096], spare[4096];
static size_t received, waiting;
static uint32_t running_version = 1, running_length;
static uint64_t count = 0xfffffffe;

void board_expect(size_t length) { received = 0, waiting = length; }
uint32_t board_length(void) { return running_length; }

uint64_t board_next_count(void) { return ++count; }
uint32_t board_version(void) { return running_version; }

int board_receive(uint8_t* bytes, size_t length) {
  if (length > waiting - received) return -1;
  while (length-- > 0) *(volatile uint8_t*)bytes++ = radio[received++];
  return 0;
}

int board_write_spare(uint32_t offset, const uint8_t* bytes, size_t length) {
  if (offset + length > sizeof spare) return -1;
  while (length-- > 0) ((volatile uint8_t*)spare)[offset++] = *bytes++;
  return 0;
}

int board_activate_spare(uint32_t version, uint32_t length) {
  running_version = version, running_length = length;
  return 0;
}
