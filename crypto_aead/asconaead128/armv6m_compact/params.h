/* Generated from the ascon family in codegen/families. Do not edit. */
#define ASCON_BIG_ENDIAN 0
#define ASCON_RATE 16
#define ASCON_DUPLEX 1
#define ASCON_USES_ROUNDS(n) ((n) == 8 || (n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 8
#define ASCON_IV 0x00001000808c0001
