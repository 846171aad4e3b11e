/* What the streams need to know of this unit. */

#ifdef CRYPTO_KEYBYTES
#define KEY_BYTES_AND_EXTENDABLE CRYPTO_KEYBYTES, 0
#else
#define KEY_BYTES_AND_EXTENDABLE 0, ASCON_EXTENDABLE | ASCON_CUSTOMIZED
#endif

static const struct lwc_ascon_variant unit_variant = {crypto_blocks, ASCON_RATE, ASCON_BIG_ENDIAN,
                                                      KEY_BYTES_AND_EXTENDABLE};
