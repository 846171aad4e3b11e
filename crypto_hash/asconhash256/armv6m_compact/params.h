/* Generated from the ascon family in codegen/families. Do not edit. */
#define ASCON_BIG_ENDIAN 0
#define ASCON_RATE 8
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 12
#define ASCON_IV 0x0000080100cc0002
#define ASCON_EXTENDABLE 0
#define ASCON_CUSTOMIZED 0
#define ASCON_START_0 0x9b1e5494e934d681
#define ASCON_START_1 0x4bc3a01e333751d2
#define ASCON_START_2 0xae65396c6b34b81a
#define ASCON_START_3 0x3c7fd4a4d56a4db3
#define ASCON_START_4 0x1a5c464906c5976d
