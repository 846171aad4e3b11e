/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of isapa128av20_expanded. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_isapa128av20_expanded##suffix
#define CRYPTO_NAMESPACE(name) lwc_isapa128av20_expanded_mode_##name
#define CRYPTO_NAMESPACETOP lwc_isapa128av20_expanded_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_be8
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define EXPAND_KEY lwc_isapa128av20_expand_key
#define CRYPTO_KEYBYTES 16
#define CRYPTO_NSECBYTES 0
#define CRYPTO_NPUBBYTES 16
#define CRYPTO_ABYTES 16
#define CRYPTO_NOOVERLAP 1
#define ASCON_BIG_ENDIAN 1
#define ASCON_RATE 8
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 1 || (n) == 6 || (n) == 12)
#define ISAP_ROUNDS_HASH 12
#define ISAP_ROUNDS_BIT 1
#define ISAP_ROUNDS_ENCRYPT 6
#define ISAP_ROUNDS_KEY 12
#define ISAP_IV_A 0x018040010c01060c
#define ISAP_IV_KA 0x028040010c01060c
#define ISAP_IV_KE 0x038040010c01060c
#define ISAP_KEY_IS_EXPANDED 1
#define SELF_TEST_ANSWER 0x4c, 0xd1, 0x66, 0x45, 0x1a, 0xf3, 0xf7, 0x10, 0x7d, 0x9d, 0xc5, 0xd2, 0xec, 0x74, 0x99, 0x85
