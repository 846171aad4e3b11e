/* Generated from the ascon family in codegen/families. Do not edit. */
#define ASCON_BIG_ENDIAN 1
#define ASCON_RATE 8
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 8 || (n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 8
#define ASCON_IV 0x00400c0400000000
#define ASCON_EXTENDABLE 1
#define ASCON_CUSTOMIZED 0
#define ASCON_START_0 0x44906568b77b9832
#define ASCON_START_1 0xcd8d6cae53455532
#define ASCON_START_2 0xf7b5212756422129
#define ASCON_START_3 0x246885e1de0d225b
#define ASCON_START_4 0xa8cb5ce33449973f
