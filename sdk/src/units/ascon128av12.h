/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of ascon128av12. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_ascon128av12##suffix
#define CRYPTO_NAMESPACE(name) lwc_ascon128av12_mode_##name
#define CRYPTO_NAMESPACETOP lwc_ascon128av12_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_be16
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define CRYPTO_KEYBYTES 16
#define CRYPTO_NSECBYTES 0
#define CRYPTO_NPUBBYTES 16
#define CRYPTO_ABYTES 16
#define CRYPTO_NOOVERLAP 1
#define ASCON_BIG_ENDIAN 1
#define ASCON_RATE 16
#define ASCON_DUPLEX 1
#define ASCON_USES_ROUNDS(n) ((n) == 8 || (n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 8
#define ASCON_IV 0x80800c0800000000
#define SELF_TEST_ANSWER 0x3e, 0x58, 0x45, 0x33, 0x2b, 0x3d, 0x95, 0xfd, 0x8b, 0x62, 0xf2, 0x93, 0x99, 0xdc, 0xef, 0x08
