/* The public functions of a hash, an XOF or a customized XOF. */
#include "variant.h"

/* p^a(IV || 0*), which is a constant. */
static const lwc_ascon_lane unit_start[5] = {
    LANE_AS_BYTES(ASCON_START_0), LANE_AS_BYTES(ASCON_START_1), LANE_AS_BYTES(ASCON_START_2),
    LANE_AS_BYTES(ASCON_START_3), LANE_AS_BYTES(ASCON_START_4)};

#if ASCON_CUSTOMIZED

int PUBLIC()(uint8_t* out, size_t out_length, const uint8_t* message, size_t length,
             const uint8_t* customization, size_t customization_length) {
  if (customization_length > LWC_ASCON_MAX_CUSTOMIZATION_BYTES) return LWC_ASCON_BAD_LENGTH;
  return crypto_cxof(out, out_length, message, length, customization, customization_length);
}

int PUBLIC(_init)(lwc_ascon_hash* hash, const uint8_t* customization, size_t length) {
  if (length > LWC_ASCON_MAX_CUSTOMIZATION_BYTES) {
    lwc_ascon_wipe(hash, sizeof *hash); /* so that later calls fail too */
    return LWC_ASCON_BAD_LENGTH;
  }
  lwc_ascon_hash_start(hash, &unit_variant, unit_start);
  lwc_ascon_hash_customize(hash, customization, length);
  return LWC_ASCON_OK;
}

#else

void PUBLIC(_init)(lwc_ascon_hash* hash) { lwc_ascon_hash_start(hash, &unit_variant, unit_start); }

#if ASCON_EXTENDABLE
int PUBLIC()(uint8_t* out, size_t out_length, const uint8_t* message, size_t length) {
  return crypto_xof(out, out_length, message, length);
}
#else
int PUBLIC()(uint8_t digest[32], const uint8_t* message, size_t length) {
  return crypto_hash(digest, message, length);
}
#endif

#endif
