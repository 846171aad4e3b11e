/* Generated from the keccak family in codegen/families. Do not edit. */
#define KECCAK_RATE 168
#define KECCAK_SUFFIX 0x1f
#define KECCAK_EXTENDABLE 1
