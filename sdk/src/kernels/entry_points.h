/* What a kernel defines, all under its unit's prefix. Hashes and ISAP have SUPERCOP's functions. */
#ifndef LWC_ASCON_ENTRY_POINTS_H
#define LWC_ASCON_ENTRY_POINTS_H

#include "../sponge.h"

#define crypto_aead_encrypt CRYPTO_NAMESPACE(encrypt)
#define crypto_aead_decrypt CRYPTO_NAMESPACE(decrypt)
#define crypto_hash CRYPTO_NAMESPACETOP
#define crypto_xof CRYPTO_NAMESPACE(xof)
#define crypto_cxof CRYPTO_NAMESPACETOP
#define crypto_permute CRYPTO_NAMESPACE(permute)

#if defined(CRYPTO_KEYBYTES)
#include "supercop/crypto_aead.h"
#elif ASCON_CUSTOMIZED
#include "supercop/crypto_cxof.h"
#else
#include "supercop/crypto_hash.h"
int crypto_xof(unsigned char* out, unsigned long long outlen, const unsigned char* in,
               unsigned long long inlen);
#endif

/* A lane, as the initializer of an lwc_ascon_lane. */
#define LANE_BYTE(lane, i) \
  ((uint8_t)((uint64_t)(lane) >> 8 * (ASCON_BIG_ENDIAN ? 7 - (i) : (i)) & 0xff))
#define HALF_LANE(lane, i) \
  LANE_BYTE(lane, i), LANE_BYTE(lane, i + 1), LANE_BYTE(lane, i + 2), LANE_BYTE(lane, i + 3)
#define LANE_AS_BYTES(lane)                  \
  {                                          \
    {                                        \
      HALF_LANE(lane, 0), HALF_LANE(lane, 4) \
    }                                        \
  }

/* An Ascon AEAD in one call. `decrypting` is -1 or 0. In both directions it writes the right tag
 * to `tag`, which may be the nonce. */
void crypto_duplex(uint8_t* out, const uint8_t* in, size_t length, const uint8_t* ad,
                   size_t ad_length, const uint8_t* nonce, const uint8_t* key, uint8_t* tag,
                   int decrypting);

int crypto_permute(unsigned char* state, unsigned rounds, unsigned times);
/* An lwc_ascon_blocks. */
void crypto_blocks(uint8_t* out, const uint8_t* in, size_t length, uint32_t* state, int step);

#endif
