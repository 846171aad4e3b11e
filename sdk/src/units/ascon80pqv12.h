/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of ascon80pqv12. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_ascon80pqv12##suffix
#define CRYPTO_NAMESPACE(name) lwc_ascon80pqv12_mode_##name
#define CRYPTO_NAMESPACETOP lwc_ascon80pqv12_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_be8
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define CRYPTO_KEYBYTES 20
#define CRYPTO_NSECBYTES 0
#define CRYPTO_NPUBBYTES 16
#define CRYPTO_ABYTES 16
#define CRYPTO_NOOVERLAP 1
#define ASCON_BIG_ENDIAN 1
#define ASCON_RATE 8
#define ASCON_DUPLEX 1
#define ASCON_USES_ROUNDS(n) ((n) == 6 || (n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 6
#define ASCON_IV 0xa0400c0600000000
#define SELF_TEST_ANSWER 0xac, 0x02, 0xa9, 0x16, 0x33, 0x13, 0xd3, 0x95, 0x57, 0x78, 0xe1, 0xb7, 0xd9, 0x1a, 0xd6, 0xee
