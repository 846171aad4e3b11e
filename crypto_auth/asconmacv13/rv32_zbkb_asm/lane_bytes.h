/* Generated from src/ascon/lane_bytes.h. Do not edit. */
/* A constant lane as the bytes of the specification, in the byte order of params.h. */
#ifndef LANE_BYTES_H
#define LANE_BYTES_H

#include <stdint.h>

typedef union {
  uint8_t bytes[8];
  uint32_t words[2];
} stored_lane;

#define LANE_BYTE(lane, i) \
  ((uint8_t)((uint64_t)(lane) >> 8 * (ASCON_BIG_ENDIAN ? 7 - (i) : (i)) & 0xff))
#define HALF_LANE(lane, i) \
  LANE_BYTE(lane, i), LANE_BYTE(lane, i + 1), LANE_BYTE(lane, i + 2), LANE_BYTE(lane, i + 3)

/* clang-format off */
#define STORED_LANE(lane) {{HALF_LANE(lane, 0), HALF_LANE(lane, 4)}}

/* A hash's state p^a(IV || 0*), which is a constant. */
#define STORED_START {STORED_LANE(ASCON_START_0), STORED_LANE(ASCON_START_1), \
    STORED_LANE(ASCON_START_2), STORED_LANE(ASCON_START_3), STORED_LANE(ASCON_START_4)}
/* clang-format on */

#endif
