/* Generated from the ascon family in codegen/families. Do not edit. */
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
