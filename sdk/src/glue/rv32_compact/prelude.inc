/* Before a compact mode: the name of the shared rounds, and room for aead_entry.inc. */
#define permute_from lwc_ascon_rounds
#ifdef CRYPTO_KEYBYTES
#define ARGUMENT_BYTES 8
#endif
