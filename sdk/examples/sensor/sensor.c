#include "sensor.h"

#include "board.h"

enum { COUNT_BYTES = 8, TAG_BITS = 64, CHUNK_BYTES = 256, REFUSED = -1 };
enum { VERSION_AT = 0, LENGTH_AT = 4, PREFIX_AT = 8 };
enum { HEADER_BYTES = PREFIX_AT + LWC_ASCON_CHUNK_PREFIX_BYTES };

static uint32_t load_be32(const uint8_t* in) {
  return (uint32_t)in[0] << 24 | (uint32_t)in[1] << 16 | (uint32_t)in[2] << 8 | in[3];
}

/* One key for each purpose, by SP 800-232's Ascon-CXOF128. */
#define DERIVE(key, secret, purpose)                                              \
  lwc_asconcxof128(key, LWC_ASCON_KEY_BYTES, secret, 16, (const uint8_t*)purpose, \
                   sizeof purpose - 1)

int sensor_start(sensor_keys* keys, const uint8_t secret[16]) {
  return lwc_asconaead128_self_test() || lwc_asconcxof128_self_test() ||
         DERIVE(keys->packet_key, secret, "packets") || DERIVE(keys->update_key, secret, "updates");
}

/* The nonce is the count, and then zeros. */
int sensor_seal(const sensor_keys* keys, uint8_t* packet, const uint8_t* reading, size_t length) {
  uint8_t nonce[LWC_ASCON_NONCE_BYTES];
  uint64_t count = board_next_count();
  lwc_ascon_wipe(nonce, sizeof nonce);
  for (size_t i = COUNT_BYTES; i-- > 0; count >>= 8) packet[i] = nonce[i] = (uint8_t)count;
  uint8_t* const out = packet + COUNT_BYTES;
  return lwc_asconaead128_encrypt_detached(out, out + length, TAG_BITS, reading, length, NULL, 0,
                                           nonce, keys->packet_key, NULL);
}

/* The header is each chunk's associated data, so nothing is written until it too is verified. */
static int copy_to_spare(const uint8_t* header, uint8_t* buffer, const uint8_t* key) {
  const uint32_t length = load_be32(header + LENGTH_AT);
  lwc_ascon_chunks chunks;
  lwc_ascon_chunks_init(&chunks, header + PREFIX_AT);
  for (uint32_t done = 0;; done += CHUNK_BYTES) {
    const int is_last = length - done <= CHUNK_BYTES;
    const size_t size = is_last ? (size_t)(length - done) : (size_t)CHUNK_BYTES;
    const size_t sealed = size + LWC_ASCON_TAG_BYTES;
    if (board_receive(buffer, sealed) ||
        lwc_ascon_open_chunk(buffer, buffer, sealed, header, HEADER_BYTES, &chunks, key, is_last) ||
        board_write_spare(done, buffer, size)) {
      return REFUSED;
    }
    if (is_last) return lwc_ascon_chunks_end(&chunks);
  }
}

int sensor_update(const sensor_keys* keys) {
  uint8_t header[HEADER_BYTES], buffer[CHUNK_BYTES + LWC_ASCON_TAG_BYTES];
  if (board_receive(header, sizeof header)) return REFUSED;
  const uint32_t version = load_be32(header + VERSION_AT);
  if (version <= board_version()) return REFUSED; /* an old update is genuine too */
  const int status = copy_to_spare(header, buffer, keys->update_key);
  lwc_ascon_wipe(buffer, sizeof buffer);
  return status ? status : board_activate_spare(version, load_be32(header + LENGTH_AT));
}
