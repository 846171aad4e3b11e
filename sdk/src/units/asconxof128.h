/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of asconxof128. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_asconxof128##suffix
#define CRYPTO_NAMESPACE(name) lwc_asconxof128_mode_##name
#define CRYPTO_NAMESPACETOP lwc_asconxof128_mode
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
#define ASCON_IV 0x0000080000cc0003
#define ASCON_EXTENDABLE 1
#define ASCON_CUSTOMIZED 0
#define ASCON_START_0 0xda82ce768d9447eb
#define ASCON_START_1 0xcc7ce6c75f1ef969
#define ASCON_START_2 0xe7508fd780085631
#define ASCON_START_3 0x0ee0ea53416b58cc
#define ASCON_START_4 0xe0547524db6f0bde
#define SELF_TEST_ANSWER 0x89, 0xa4, 0xbc, 0x34, 0x04, 0x15, 0xa6, 0x09, 0xd2, 0x8a, 0x22, 0x6b, 0xca, 0xfe, 0xd4, 0x59
