/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of asconhashv12. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_asconhashv12##suffix
#define CRYPTO_NAMESPACE(name) lwc_asconhashv12_mode_##name
#define CRYPTO_NAMESPACETOP lwc_asconhashv12_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_be8
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define CRYPTO_BYTES 32
#define ASCON_BIG_ENDIAN 1
#define ASCON_RATE 8
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 12
#define ASCON_IV 0x00400c0000000100
#define ASCON_EXTENDABLE 0
#define ASCON_CUSTOMIZED 0
#define ASCON_START_0 0xee9398aadb67f03d
#define ASCON_START_1 0x8bb21831c60f1002
#define ASCON_START_2 0xb48a92db98d5da62
#define ASCON_START_3 0x43189921b8f8e3e8
#define ASCON_START_4 0x348fa5c9d525e140
#define SELF_TEST_ANSWER 0xec, 0xb1, 0xbd, 0x39, 0xc8, 0x65, 0x9b, 0x34, 0xa9, 0x85, 0xa6, 0x0a, 0x08, 0xb3, 0x71, 0x71
