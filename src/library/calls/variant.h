/* What the streams need to know of this unit. */
#include "../core/stream.h"

static const struct lwc_ascon_variant unit_variant = {
    .blocks = crypto_blocks,
    .rate = ASCON_RATE,
    .block_rounds = ASCON_ROUNDS_B,
    .pad_byte = ASCON_BIG_ENDIAN ? V12_PAD : STANDARD_PAD,
#ifdef CRYPTO_KEYBYTES
    .key_bytes = CRYPTO_KEYBYTES,
#else
    .extendable = ASCON_EXTENDABLE | ASCON_CUSTOMIZED,
#endif
};
