/* Of a MAC whose api.h is included: 0 for no limit. ascon-c says Ascon-PrfShort's by a number. */
#if defined(CRYPTO_MAXMESSAGEBYTES)
#define LONGEST_MESSAGE CRYPTO_MAXMESSAGEBYTES
#elif defined(ASCON_VARIANT) && ASCON_VARIANT == 7
#define LONGEST_MESSAGE 16
#else
#define LONGEST_MESSAGE 0
#endif
