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

#include "object_markings.inc"

/* Where a call through a pointer or a linker's veneer may land, if the build checks that. */
.macro landing_pad
#if defined(__ARM_FEATURE_BTI_DEFAULT) && defined(__aarch64__)
    hint    #34                         /* bti c */
#elif defined(__ARM_FEATURE_BTI_DEFAULT)
    .inst.w 0xf3af800f                  /* bti */
#endif
.endm

.macro function name
    .globl  \name
    .type   \name, %function
\name:
    landing_pad
.endm

.macro end_function name
    .size   \name, . - \name
.endm
