/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of ascon128v12. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_ascon128v12##suffix
#define CRYPTO_NAMESPACE(name) lwc_ascon128v12_mode_##name
#define CRYPTO_NAMESPACETOP lwc_ascon128v12_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_be8
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define CRYPTO_KEYBYTES 16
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
#define ASCON_IV 0x80400c0600000000
#define SELF_TEST_ANSWER 0x10, 0x96, 0xc6, 0x9b, 0x7a, 0xaf, 0x93, 0x28, 0x5a, 0xc5, 0x9d, 0x8c, 0x81, 0x0f, 0x0f, 0xad
