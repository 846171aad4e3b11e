/* A sensor that seals its readings, and takes sealed firmware updates from gateway.py.
 *
 *   packet  count (8) | ciphertext | tag (8)
 *   update  version (4) | length (4) | prefix (11) | sealed chunks of up to 256 + 16 bytes
 *
 * Numbers are big-endian. Each function returns 0 on success. */
#ifndef SENSOR_H
#define SENSOR_H

#include "lwc_ascon.h"

#define SENSOR_PACKET_OVERHEAD 16

typedef struct {
  uint8_t packet_key[LWC_ASCON_KEY_BYTES], update_key[LWC_ASCON_KEY_BYTES];
} sensor_keys;

/* The secret is random, and known only to this sensor and its gateway. */
LWC_ASCON_MUST_CHECK int sensor_start(sensor_keys* keys, const uint8_t secret[16]);
LWC_ASCON_MUST_CHECK int sensor_seal(const sensor_keys* keys, uint8_t* packet,
                                     const uint8_t* reading, size_t length);
LWC_ASCON_MUST_CHECK int sensor_update(const sensor_keys* keys);

#endif
