/* The public functions of a hash, an XOF or a customized XOF. All input is read before any output
 * is written, so they may overlap. */
#include "../core/self_test.h"
#include "variant.h"

static const stored_lane unit_start[5] = STORED_START;

#if ASCON_CUSTOMIZED

int PUBLIC()(uint8_t* out, size_t out_length, const uint8_t* message, size_t length,
             const uint8_t* customization, size_t customization_length) {
  ANY_ADDRESS(out);
  ANY_ADDRESS(message);
  ANY_ADDRESS(customization);
  if (is_too_long(out_length | length) ||
      crypto_cxof(out, out_length, message, length, customization, customization_length) != 0) {
    return LWC_ASCON_BAD_LENGTH;
  }
  return LWC_ASCON_OK;
}

int PUBLIC(_init)(lwc_ascon_hash* hash, const uint8_t* customization, size_t length) {
  ANY_ADDRESS(hash);
  lwc_ascon_hash_start(hash, &unit_variant, unit_start);
  return lwc_ascon_hash_customize(hash, customization, length);
}

#else

void PUBLIC(_init)(lwc_ascon_hash* hash) {
  ANY_ADDRESS(hash);
  lwc_ascon_hash_start(hash, &unit_variant, unit_start);
}

#if ASCON_EXTENDABLE
int PUBLIC()(uint8_t* out, size_t out_length, const uint8_t* message, size_t length) {
  ANY_ADDRESS(out);
  ANY_ADDRESS(message);
  if (is_too_long(out_length | length)) return LWC_ASCON_BAD_LENGTH;
  return crypto_xof(out, out_length, message, length);
}
#else
int PUBLIC()(uint8_t digest[32], const uint8_t* message, size_t length) {
  ANY_ADDRESS(digest);
  ANY_ADDRESS(message);
  if (is_too_long(length)) return LWC_ASCON_BAD_LENGTH;
  return crypto_hash(digest, message, length);
}
#endif

#endif

int PUBLIC(_self_test)(void) {
  enum { OUT_BYTES = LWC_ASCON_DIGEST_BYTES };
  test_buffer input, out;
  count_up(&input);
#if ASCON_CUSTOMIZED
  const int failed =
      PUBLIC()(out.bytes, OUT_BYTES, input.bytes, TEST_MESSAGE_BYTES, input.bytes, TEST_DATA_BYTES);
#elif ASCON_EXTENDABLE
  const int failed = PUBLIC()(out.bytes, OUT_BYTES, input.bytes, TEST_MESSAGE_BYTES);
#else
  const int failed = PUBLIC()(out.bytes, input.bytes, TEST_MESSAGE_BYTES);
#endif
  return self_test_verdict(failed, out.bytes + OUT_BYTES - TEST_ANSWER_BYTES);
}
