/* Generated from src/library/lwc_ascon_levelled_asm.S. Do not edit. */
/* The kernel rv32imac_levelled, where the CPU can run it. */
#include "lwc_ascon_masked.h"

#if LWC_ASCON_HAS_MASKING
#define CRYPTO_NAMESPACE(name) lwc_ascon_levelled_kernel_##name
#define randombytes copy_masks
#include "kernels/rv32imac_levelled/aead_source.inc"
#include "kernels/rv32imac_levelled/entry.inc"
#else
#include "core/object_markings.inc"
#endif
