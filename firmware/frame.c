#include "frame.h"

#include "bytes.h"
#include "hal.h"

enum { SYNC_FIRST = 0xa5, SYNC_SECOND = 0x5a, HEADER_BYTES = 4, CRC_BYTES = 4 };

/* zlib's CRC-32, four bits at a time. `crc` is that of the bytes so far. */
static uint32_t crc32(uint32_t crc, const uint8_t* data, uint32_t length) {
  static const uint32_t table[16] = {
      0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4,
      0x4db26158, 0x5005713c, 0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c,
      0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c,
  };
  crc = ~crc;
  while (length--) {
    crc ^= *data++;
    crc = crc >> 4 ^ table[crc & 15];
    crc = crc >> 4 ^ table[crc & 15];
  }
  return ~crc;
}

/* Returns false if the bytes stop coming. Inlined, it makes avr-gcc 5 emit a branch out of range.
 */
__attribute__((noinline)) static bool read_bytes(uint8_t* data, uint32_t length) {
  while (length--) {
    const int byte = hal_read_byte();
    if (byte < 0) return false;
    *data++ = (uint8_t)byte;
  }
  return true;
}

static void write_bytes(const uint8_t* data, uint32_t length) {
  while (length--) hal_write_byte(*data++);
}

bool frame_receive(struct frame* frame) {
  uint8_t header[HEADER_BYTES], crc[CRC_BYTES];
  int previous, current = 0;
  do {
    previous = current;
    current = hal_read_byte();
  } while (previous != SYNC_FIRST || current != SYNC_SECOND);

  if (!read_bytes(header, sizeof header)) return false;
  frame->sequence = header[0];
  frame->code = header[1];
  frame->length = header[2] | (uint32_t)header[3] << 8;
  if (frame->length > FRAME_MAX_PAYLOAD) return false;
  if (!read_bytes(frame->payload, frame->length) || !read_bytes(crc, sizeof crc)) return false;
  return load32(crc) == crc32(crc32(0, header, sizeof header), frame->payload, frame->length);
}

void frame_send(uint8_t sequence, uint8_t code, const uint8_t* payload, uint32_t length) {
  const uint8_t header[HEADER_BYTES] = {sequence, code, (uint8_t)length, (uint8_t)(length >> 8)};
  uint8_t crc[CRC_BYTES];
  store32(crc, crc32(crc32(0, header, sizeof header), payload, length));

  hal_write_byte(SYNC_FIRST);
  hal_write_byte(SYNC_SECOND);
  write_bytes(header, sizeof header);
  write_bytes(payload, length);
  write_bytes(crc, sizeof crc);
  hal_flush();
}
