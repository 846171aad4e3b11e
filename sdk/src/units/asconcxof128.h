/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of asconcxof128. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_asconcxof128##suffix
#define CRYPTO_NAMESPACE(name) lwc_asconcxof128_mode_##name
#define CRYPTO_NAMESPACETOP lwc_asconcxof128_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_le8
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define CRYPTO_BYTES 64
#define ASCON_BIG_ENDIAN 0
#define ASCON_RATE 8
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 12
#define ASCON_IV 0x0000080000cc0004
#define ASCON_EXTENDABLE 0
#define ASCON_CUSTOMIZED 1
#define ASCON_MAX_CUSTOMIZATION_BYTES 256
#define ASCON_START_0 0x675527c2a0e8de03
#define ASCON_START_1 0x43d12d7dc0377bbc
#define ASCON_START_2 0xe9901dec426e81b5
#define ASCON_START_3 0x2ab14907720780b6
#define ASCON_START_4 0x8f3f1d02d432bc46
#define SELF_TEST_ANSWER 0x9f, 0x6e, 0xd4, 0xfd, 0x2f, 0x5e, 0x92, 0x01, 0x73, 0x08, 0x99, 0xcb, 0xb2, 0x48, 0xae, 0x34
