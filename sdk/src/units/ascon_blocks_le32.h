/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of ascon_blocks_le32. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_ascon_blocks_le32##suffix
#define CRYPTO_NAMESPACE(name) lwc_ascon_blocks_le32_mode_##name
#define CRYPTO_NAMESPACETOP lwc_ascon_blocks_le32_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_le32
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define ASCON_BIG_ENDIAN 0
#define ASCON_RATE 32
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 1 || (n) == 6 || (n) == 8 || (n) == 12)
