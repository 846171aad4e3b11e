/* Generated from src/library/units/unit.S.j2. Do not edit. */
/* What ascon_blocks_le32 has in assembly. */
#include "units/ascon_blocks_le32.h"

#if defined(LWC_ASCON_KERNEL_RV32E_COMPACT)
#include "kernels/rv32e_compact/prelude.inc"
#include "kernels/rv32e_compact/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_RV32IMAC_SMALL)
#include "kernels/rv32imac_small/prelude.inc"
#include "kernels/rv32imac_small/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_RV32_ZBKB_ASM)
#include "kernels/rv32_zbkb_asm/prelude.inc"
#include "kernels/rv32_zbkb_asm/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_RV32_ZBB_ASM)
#include "kernels/rv32_zbb_asm/prelude.inc"
#include "kernels/rv32_zbb_asm/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_RV32IMAC_ASM)
#include "kernels/rv32imac_asm/prelude.inc"
#include "kernels/rv32imac_asm/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_RV32_ZBKB_COMPACT)
#include "kernels/rv32_zbkb_compact/prelude.inc"
#include "kernels/rv32_zbkb_compact/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_RV32IMAC_COMPACT)
#include "kernels/rv32imac_compact/prelude.inc"
#include "kernels/rv32imac_compact/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_ARMV7M_ASM)
#include "kernels/armv7m_asm/prelude.inc"
#include "kernels/armv7m_asm/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_ARMV7M_COMPACT)
#include "kernels/armv7m_compact/prelude.inc"
#include "kernels/armv7m_compact/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_ARMV6M_COMPACT)
#include "kernels/armv6m_compact/prelude.inc"
#include "kernels/armv6m_compact/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_AVR_COMPACT)
#include "kernels/avr_compact/prelude.inc"
#include "kernels/avr_compact/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_AMD64_AVX512)
#include "kernels/amd64_avx512/prelude.inc"
#include "kernels/amd64_avx512/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_AMD64_BMI)
#include "kernels/amd64_bmi/prelude.inc"
#include "kernels/amd64_bmi/kernel_source.inc"
#elif defined(LWC_ASCON_KERNEL_AARCH64_ASM)
#include "kernels/aarch64_asm/prelude.inc"
#include "kernels/aarch64_asm/kernel_source.inc"
#else
#include "core/object_markings.inc"
#endif
