/* Generated from the keccak family in codegen/families. Do not edit. */
#define KECCAK_RATE 136
#define KECCAK_SUFFIX 0x06
#define KECCAK_EXTENDABLE 0
