/* Before an unrolled mode: the names of the shared rounds, and room for aead_entry.inc. */
#define permute_ lwc_ascon_rounds_
#ifdef CRYPTO_KEYBYTES
#define ARGUMENT_BYTES 8
#endif
