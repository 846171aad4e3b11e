/* Generated from src/library/units/unit.c.j2. Do not edit. */
/* What ascon80pqv12 has in C. */
#include "units/ascon80pqv12.h"

#include "core/entry_points.h"

#if defined(LWC_ASCON_KERNEL_OPT64)
#include "kernels/opt64/aead_source.h"
#elif defined(LWC_ASCON_KERNEL_OPT32)
#include "kernels/opt32/aead_source.h"
#elif defined(LWC_ASCON_KERNEL_OPT32_COMPACT)
#include "kernels/opt32_compact/aead_source.h"
#endif

#include "calls/aead.h"
