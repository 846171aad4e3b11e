/* Generated from the ascon family in codegen/families. Do not edit. */
#define ASCON_BIG_ENDIAN 1
#define ASCON_RATE 8
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 12
#define ASCON_IV 0x00400c0000000100
#define ASCON_EXTENDABLE 0
#define ASCON_CUSTOMIZED 0
#define ASCON_START_0 0xee9398aadb67f03d
#define ASCON_START_1 0x8bb21831c60f1002
#define ASCON_START_2 0xb48a92db98d5da62
#define ASCON_START_3 0x43189921b8f8e3e8
#define ASCON_START_4 0x348fa5c9d525e140
