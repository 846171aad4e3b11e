/* Frames on the byte stream. docs/architecture.md gives the layout; lwcbench/wire/protocol.py is
 * the host's side. */
#ifndef FRAME_H
#define FRAME_H

#include <stdbool.h>
#include <stdint.h>

#define FRAME_MAX_PAYLOAD 512

struct frame {
  uint8_t sequence;
  uint8_t code;
  uint32_t length;
  uint8_t payload[FRAME_MAX_PAYLOAD];
};

/* Skips to the next frame and reads it. Returns false if it is damaged. */
bool frame_receive(struct frame* frame);

void frame_send(uint8_t sequence, uint8_t code, const uint8_t* payload, uint32_t length);

#endif
