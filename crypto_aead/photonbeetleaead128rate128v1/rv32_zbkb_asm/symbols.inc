/* Generated from src/common/symbols.inc. Do not edit. */
/* Exported functions. SUPERCOP names them through its macros; elsewhere they keep plain names. */

#ifdef CRYPTO_NAMESPACE
#define crypto_aead_encrypt CRYPTO_NAMESPACE(encrypt)
#define crypto_aead_decrypt CRYPTO_NAMESPACE(decrypt)
#define crypto_hash CRYPTO_NAMESPACETOP
#define crypto_xof CRYPTO_NAMESPACE(xof)
#define crypto_cxof CRYPTO_NAMESPACETOP
#define crypto_permute CRYPTO_NAMESPACE(permute)
#endif

.macro function name
    .globl  \name
    .type   \name, %function
\name:
.endm

.macro end_function name
    .size   \name, . - \name
.endm

#ifdef __linux__
    .section .note.GNU-stack, "", %progbits
#endif
