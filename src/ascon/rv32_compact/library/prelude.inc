/* Before the compact code: the name of the linked rounds, and room for duplex_entry.inc. */
#define permute_from lwc_ascon_rounds
#ifdef CRYPTO_KEYBYTES
#define ARGUMENT_BYTES 8
#endif
