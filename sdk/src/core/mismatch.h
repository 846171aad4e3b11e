/* Generated from src/library/core/mismatch.h. Do not edit. */
/* The comparison in constant time, for the library's own use. */
#ifndef LWC_ASCON_MISMATCH_H
#define LWC_ASCON_MISMATCH_H

#include <stddef.h>

/* LWC_ASCON_OK or LWC_ASCON_FORGED. If the bytes are secret, its caller must wipe the stack. */
int lwc_ascon_mismatch(const void* a, const void* b, size_t length);

#endif
