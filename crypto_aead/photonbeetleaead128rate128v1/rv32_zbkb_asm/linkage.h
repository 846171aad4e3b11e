/* Generated from src/common/linkage.h. Do not edit. */
/* Names that one file of a directory gives to another. SUPERCOP wants them in its namespace.
 * Both C and assembly include this. */
#ifndef LINKAGE_H
#define LINKAGE_H

#ifdef CRYPTO_NAMESPACE
#define LINKED(name) CRYPTO_NAMESPACE(name)
#define crypto_permute CRYPTO_NAMESPACE(permute)
#else
#define LINKED(name) lwc_##name
#endif

#endif
