/* Generated from the ascon family in codegen/families. Do not edit. */
#define ASCON_BIG_ENDIAN 0
#define ASCON_RATE 32
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 12)
#define ASCON_ROUNDS_A 12
#define ASCON_ROUNDS_B 12
#define ASCON_IV 0x0010200000cc0006
#define ASCON_EXTENDABLE 1
