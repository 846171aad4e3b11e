/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of asconhash256. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_asconhash256##suffix
#define CRYPTO_NAMESPACE(name) lwc_asconhash256_mode_##name
#define CRYPTO_NAMESPACETOP lwc_asconhash256_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_le8
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define CRYPTO_BYTES 32
#define ASCON_BIG_ENDIAN 0
#define ASCON_RATE 8
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 12
#define ASCON_IV 0x0000080100cc0002
#define ASCON_EXTENDABLE 0
#define ASCON_CUSTOMIZED 0
#define ASCON_START_0 0x9b1e5494e934d681
#define ASCON_START_1 0x4bc3a01e333751d2
#define ASCON_START_2 0xae65396c6b34b81a
#define ASCON_START_3 0x3c7fd4a4d56a4db3
#define ASCON_START_4 0x1a5c464906c5976d
#define SELF_TEST_ANSWER 0xe6, 0x6d, 0x1b, 0x96, 0x54, 0xae, 0xc0, 0x4b, 0xef, 0x00, 0x12, 0xad, 0x9d, 0x0b, 0x38, 0x2d
