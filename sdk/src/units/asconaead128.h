/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of asconaead128. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_asconaead128##suffix
#define CRYPTO_NAMESPACE(name) lwc_asconaead128_mode_##name
#define CRYPTO_NAMESPACETOP lwc_asconaead128_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_le16
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define CRYPTO_KEYBYTES 16
#define CRYPTO_NSECBYTES 0
#define CRYPTO_NPUBBYTES 16
#define CRYPTO_ABYTES 16
#define CRYPTO_NOOVERLAP 1
#define ASCON_BIG_ENDIAN 0
#define ASCON_RATE 16
#define ASCON_DUPLEX 1
#define ASCON_USES_ROUNDS(n) ((n) == 8 || (n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 8
#define ASCON_IV 0x00001000808c0001
#define SELF_TEST_ANSWER 0xeb, 0x09, 0xda, 0xa2, 0xa7, 0xc1, 0x05, 0xf6, 0xc9, 0xb4, 0x19, 0xf1, 0xef, 0xfb, 0x52, 0xce
