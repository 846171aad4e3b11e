/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of asconhashav12. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_asconhashav12##suffix
#define CRYPTO_NAMESPACE(name) lwc_asconhashav12_mode_##name
#define CRYPTO_NAMESPACETOP lwc_asconhashav12_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_be8
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define CRYPTO_BYTES 32
#define ASCON_BIG_ENDIAN 1
#define ASCON_RATE 8
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 8 || (n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 8
#define ASCON_IV 0x00400c0400000100
#define ASCON_EXTENDABLE 0
#define ASCON_CUSTOMIZED 0
#define ASCON_START_0 0x01470194fc6528a6
#define ASCON_START_1 0x738ec38ac0adffa7
#define ASCON_START_2 0x2ec8e3296c76384c
#define ASCON_START_3 0xd6f6a54d7f52377d
#define ASCON_START_4 0xa13c42a223be8d87
#define SELF_TEST_ANSWER 0x4f, 0x10, 0x36, 0x9a, 0x34, 0x19, 0x38, 0x17, 0x8e, 0x6a, 0xde, 0x73, 0x4a, 0x1b, 0x13, 0x58
