/* Generated from src/library/calls/aead_self_test.h. Do not edit. */
/* The self-test of an AEAD, Ascon's or ISAP. */
#include "../core/self_test.h"

int PUBLIC(_self_test)(void) {
  enum { SEALED = TEST_MESSAGE_BYTES + CRYPTO_ABYTES };
  test_buffer input, sealed, opened;
  const uint8_t* const in = input.bytes;
  count_up(&input);
  int failed = PUBLIC(_encrypt)(sealed.bytes, in, TEST_MESSAGE_BYTES, in, TEST_DATA_BYTES, in, in);
  failed |= PUBLIC(_decrypt)(opened.bytes, sealed.bytes, SEALED, in, TEST_DATA_BYTES, in, in);
  failed |= lwc_ascon_mismatch(opened.bytes, in, TEST_MESSAGE_BYTES);
  sealed.bytes[0] ^= 1;
  failed |= !PUBLIC(_decrypt)(opened.bytes, sealed.bytes, SEALED, in, TEST_DATA_BYTES, in, in);
  return self_test_verdict(failed, sealed.bytes + TEST_MESSAGE_BYTES);
}
