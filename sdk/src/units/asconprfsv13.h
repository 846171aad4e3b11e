/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of asconprfsv13. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_asconprfsv13##suffix
#define CRYPTO_NAMESPACE(name) lwc_asconprfsv13_mode_##name
#define CRYPTO_NAMESPACETOP lwc_asconprfsv13_mode
#define crypto_duplex CRYPTO_NAMESPACE(duplex)
#define crypto_blocks lwc_ascon_blocks_le32
#define ASCON_KERNEL_ALIGNMENT LWC_ASCON_KERNEL_ALIGNMENT
#define UNIT_OWNS_ROUNDS 0

#define CRYPTO_KEYBYTES 16
#define CRYPTO_BYTES 16
#define CRYPTO_MAXMESSAGEBYTES 16
#define ASCON_BIG_ENDIAN 0
#define ASCON_RATE 32
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 12
#define ASCON_IV 0x00000000800c0007
#define ASCON_EXTENDABLE 0
#define SELF_TEST_ANSWER 0xaa, 0x70, 0x7c, 0x2f, 0x7b, 0x02, 0xf5, 0x42, 0xdb, 0x72, 0x4b, 0x4e, 0x58, 0x8f, 0xf5, 0x77
