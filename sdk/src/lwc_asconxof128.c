/* Generated from src/library/units/unit.c.j2. Do not edit. */
/* What asconxof128 has in C. */
#include "units/asconxof128.h"

#include "core/entry_points.h"

#if defined(LWC_ASCON_KERNEL_OPT64)
#include "kernels/opt64/hash_source.h"
#elif defined(LWC_ASCON_KERNEL_OPT32)
#include "kernels/opt32/hash_source.h"
#elif defined(LWC_ASCON_KERNEL_OPT32_COMPACT)
#include "kernels/opt32_compact/hash_source.h"
#endif

#include "calls/hash.h"
