/* Generated from src/library/calls/mac.h. Do not edit. */
/* The public functions of a MAC or a PRF. One call is a stream of one piece. */
#include "../core/self_test.h"
#include "../core/stream.h"

#ifdef CRYPTO_MAXMESSAGEBYTES
#define TESTED_BYTES (CRYPTO_MAXMESSAGEBYTES - 3)
#else
#define TESTED_BYTES TEST_MESSAGE_BYTES
#endif

#if ASCON_EXTENDABLE
#define TAG_PARAMETER uint8_t tag[], size_t tag_length
#define TAG_ARGUMENT(tag) tag, LWC_ASCON_TAG_BYTES
#else
#define TAG_PARAMETER uint8_t tag[16]
#define TAG_ARGUMENT(tag) tag
#define tag_length LWC_ASCON_TAG_BYTES
#endif

static const struct lwc_ascon_variant unit_variant = {
    .blocks = crypto_blocks,
    .rate = ASCON_RATE,
    .block_rounds = ASCON_ROUNDS_B,
    .pad_byte = STANDARD_PAD,
#ifdef CRYPTO_MAXMESSAGEBYTES
    .key_bytes = CRYPTO_KEYBYTES,
#endif
    .extendable = ASCON_EXTENDABLE,
};

void PUBLIC(_init)(lwc_ascon_mac* mac, const uint8_t key[16]) {
  static const stored_lane iv = STORED_LANE(ASCON_IV);
  lwc_ascon_mac_start(mac, key, &unit_variant, &iv);
}

int PUBLIC()(TAG_PARAMETER, const uint8_t* message, size_t length, const uint8_t key[16]) {
  lwc_ascon_mac mac;
  PUBLIC(_init)(&mac, key);
  const int status = lwc_ascon_mac_update(&mac, message, length);
  return status != LWC_ASCON_OK ? status : lwc_ascon_mac_final(&mac, tag, tag_length);
}

int PUBLIC(_verify)(const TAG_PARAMETER, const uint8_t* message, size_t length,
                    const uint8_t key[16]) {
  lwc_ascon_mac mac;
  PUBLIC(_init)(&mac, key);
  const int status = lwc_ascon_mac_update(&mac, message, length);
  return status != LWC_ASCON_OK ? status : lwc_ascon_mac_verify(&mac, tag, tag_length);
}

int PUBLIC(_self_test)(void) {
  test_buffer input, out;
  const uint8_t* const in = input.bytes;
  count_up(&input);
  int failed = PUBLIC()(TAG_ARGUMENT(out.bytes), in, TESTED_BYTES, in);
  failed |= PUBLIC(_verify)(TAG_ARGUMENT(out.bytes), in, TESTED_BYTES, in);
  failed |= !PUBLIC(_verify)(TAG_ARGUMENT(out.bytes), in + 1, TESTED_BYTES, in);
  return self_test_verdict(failed, out.bytes);
}
