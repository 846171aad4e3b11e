/* Generated from the ascon family in codegen/families. Do not edit. */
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
