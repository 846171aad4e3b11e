/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of asconxofav12. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_asconxofav12##suffix
#define CRYPTO_NAMESPACE(name) lwc_asconxofav12_mode_##name
#define CRYPTO_NAMESPACETOP lwc_asconxofav12_mode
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
#define ASCON_IV 0x00400c0400000000
#define ASCON_EXTENDABLE 1
#define ASCON_CUSTOMIZED 0
#define ASCON_START_0 0x44906568b77b9832
#define ASCON_START_1 0xcd8d6cae53455532
#define ASCON_START_2 0xf7b5212756422129
#define ASCON_START_3 0x246885e1de0d225b
#define ASCON_START_4 0xa8cb5ce33449973f
#define SELF_TEST_ANSWER 0x8c, 0x34, 0x16, 0xb6, 0x13, 0xf9, 0x7e, 0x10, 0x65, 0xe9, 0x47, 0xce, 0x53, 0x55, 0x7c, 0x22
