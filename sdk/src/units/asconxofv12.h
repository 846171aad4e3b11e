/* Generated from src/library/units/unit.h.j2. Do not edit. */
/* The parameters of asconxofv12. */
#include "../lwc_ascon_kernel.h"

#define PUBLIC(suffix) lwc_asconxofv12##suffix
#define CRYPTO_NAMESPACE(name) lwc_asconxofv12_mode_##name
#define CRYPTO_NAMESPACETOP lwc_asconxofv12_mode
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
#define ASCON_IV 0x00400c0000000000
#define ASCON_EXTENDABLE 1
#define ASCON_CUSTOMIZED 0
#define ASCON_START_0 0xb57e273b814cd416
#define ASCON_START_1 0x2b51042562ae2420
#define ASCON_START_2 0x66a3a7768ddf2218
#define ASCON_START_3 0x5aad0a7a8153650c
#define ASCON_START_4 0x4f3e0e32539493b6
#define SELF_TEST_ANSWER 0xbd, 0x9d, 0x34, 0xb7, 0xa1, 0x70, 0xd2, 0xa6, 0xa5, 0xa1, 0x29, 0x5a, 0xb8, 0x25, 0x24, 0xf9
