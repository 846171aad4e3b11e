/* Generated from the ascon family in codegen/families. Do not edit. */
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
