/* Generated from the ascon family in codegen/families. Do not edit. */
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
