/* Generated from the ascon family in codegen/families. Do not edit. */
#define ASCON_BIG_ENDIAN 1
#define ASCON_RATE 8
#define ASCON_DUPLEX 0
#define ASCON_USES_ROUNDS(n) ((n) == 1 || (n) == 6 || (n) == 12)
#define ISAP_ROUNDS_HASH 12
#define ISAP_ROUNDS_BIT 1
#define ISAP_ROUNDS_ENCRYPT 6
#define ISAP_ROUNDS_KEY 12
#define ISAP_IV_A 0x018040010c01060c
#define ISAP_IV_KA 0x028040010c01060c
#define ISAP_IV_KE 0x038040010c01060c
