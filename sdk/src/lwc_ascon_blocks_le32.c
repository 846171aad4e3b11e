/* Generated from src/library/units/unit.c.j2. Do not edit. */
/* What ascon_blocks_le32 has in C. */
#include "units/ascon_blocks_le32.h"

#if defined(LWC_ASCON_KERNEL_OPT64)
#include "kernels/opt64/kernel_source.h"
#elif defined(LWC_ASCON_KERNEL_OPT32)
#include "kernels/opt32/kernel_source.h"
#elif defined(LWC_ASCON_KERNEL_OPT32_COMPACT)
#include "kernels/opt32_compact/kernel_source.h"
#else
typedef int lwc_ascon_has_assembly; /* C wants a declaration in every file. */
#endif
