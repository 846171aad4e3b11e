/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of isapa128v20. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_isapa128v20##suffix
#define CRYPTO_NAMESPACE(name) lwc_isapa128v20_mode_##name
#define CRYPTO_NAMESPACETOP lwc_isapa128v20_mode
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
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 12)
#define ISAP_ROUNDS_HASH 12
#define ISAP_ROUNDS_BIT 12
#define ISAP_ROUNDS_ENCRYPT 12
#define ISAP_ROUNDS_KEY 12
#define ISAP_IV_A 0x018040010c0c0c0c
#define ISAP_IV_KA 0x028040010c0c0c0c
#define ISAP_IV_KE 0x038040010c0c0c0c
#define SELF_TEST_ANSWER 0x0a, 0x78, 0x72, 0xe2, 0x8d, 0x86, 0x20, 0xe5, 0x34, 0x28, 0x62, 0x6c, 0x59, 0xf2, 0x8d, 0x68
