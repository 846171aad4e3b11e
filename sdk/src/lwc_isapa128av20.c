/* Generated from src/library/units/unit.c.j2. Do not edit. */
/* What isapa128av20 has in C. */
#include "units/isapa128av20.h"

#include "core/entry_points.h"

#if defined(LWC_ASCON_KERNEL_OPT64)
#include "kernels/opt64/isap_source.h"
#elif defined(LWC_ASCON_KERNEL_OPT32)
#include "kernels/opt32/isap_source.h"
#elif defined(LWC_ASCON_KERNEL_OPT32_COMPACT)
#include "kernels/opt32_compact/isap_source.h"
#endif

#include "calls/isap.h"
