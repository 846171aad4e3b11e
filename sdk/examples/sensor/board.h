/* What the sensor needs of its board. You write these. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
#include <stdint.h>

/* Above every count that it has returned before, even across a reset. */
uint64_t board_next_count(void);

/* That of the firmware that is running. */
uint32_t board_version(void);

/* Each returns 0 on success. The update goes to a spare slot, which runs only once it is activated.
 */
int board_receive(uint8_t* bytes, size_t length);
int board_write_spare(uint32_t offset, const uint8_t* bytes, size_t length);
int board_activate_spare(uint32_t version, uint32_t length);

#endif
