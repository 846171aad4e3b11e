/* Generated from src/ascon/rv32/library/prelude.inc. Do not edit. */
/* Before the unrolled code: the names of the linked rounds, and room for duplex_entry.inc. */
#define permute_ lwc_ascon_rounds_
#ifdef CRYPTO_KEYBYTES
#define ARGUMENT_BYTES 8
#endif
