/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of asconmacv13. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_asconmacv13##suffix
#define CRYPTO_NAMESPACE(name) lwc_asconmacv13_mode_##name
#define CRYPTO_NAMESPACETOP lwc_asconmacv13_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_le32
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define CRYPTO_KEYBYTES 16
#define CRYPTO_BYTES 16
#define ASCON_BIG_ENDIAN 0
#define ASCON_RATE 32
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 12
#define ASCON_IV 0x0010200080cc0005
#define ASCON_EXTENDABLE 0
#define SELF_TEST_ANSWER 0x70, 0xba, 0x30, 0x8a, 0x65, 0xb4, 0x00, 0x31, 0x83, 0xb7, 0xb3, 0xdf, 0xd6, 0x51, 0x3b, 0x6f
