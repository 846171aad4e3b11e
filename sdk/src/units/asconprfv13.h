/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of asconprfv13. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_asconprfv13##suffix
#define CRYPTO_NAMESPACE(name) lwc_asconprfv13_mode_##name
#define CRYPTO_NAMESPACETOP lwc_asconprfv13_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_le32
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define CRYPTO_KEYBYTES 16
#define CRYPTO_BYTES 64
#define ASCON_BIG_ENDIAN 0
#define ASCON_RATE 32
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 12
#define ASCON_IV 0x0010200000cc0006
#define ASCON_EXTENDABLE 1
#define SELF_TEST_ANSWER 0x19, 0xbd, 0xcd, 0x31, 0xe0, 0xf2, 0x49, 0xa7, 0x25, 0x47, 0x6f, 0xf3, 0x3f, 0x9b, 0x3c, 0x8d
