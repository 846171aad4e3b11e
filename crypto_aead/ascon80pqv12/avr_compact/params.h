/* Generated from the ascon family in codegen/families. Do not edit. */
#define ASCON_BIG_ENDIAN 1
#define ASCON_RATE 8
#define ASCON_DUPLEX 1
#define ASCON_USES_ROUNDS(n) ((n) == 6 || (n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 6
#define ASCON_IV 0xa0400c0600000000
