/* Generated from src/library/include/lwc_ascon_kernel.h.j2. Do not edit. */
/* SPDX-License-Identifier: CC0-1.0 */
/* Chooses the kernel, in the same way for the C, for the assembly and for your program.
 *
 * LWC_ASCON_KERNEL is its name as a string, and LWC_ASCON_KERNEL_<NAME> is defined for #if. They
 * are right if your program sees the same CPU flags and switches as the library. */
#ifndef LWC_ASCON_KERNEL_H
#define LWC_ASCON_KERNEL_H

#if defined(LWC_ASCON_SMALL) && defined(LWC_ASCON_FAST)
#error "define LWC_ASCON_SMALL or LWC_ASCON_FAST, not both"
#endif

/* The assembly is in GNU syntax, for little-endian CPUs. */
#if !defined(LWC_ASCON_PORTABLE) && defined(__GNUC__) && defined(__BYTE_ORDER__) && \
    __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define LWC_ASCON_TAKES_ASSEMBLY 1
#else
#define LWC_ASCON_TAKES_ASSEMBLY 0
#endif

#if LWC_ASCON_TAKES_ASSEMBLY && defined(__riscv) && __riscv_xlen == 32 && defined(__riscv_abi_rve)
#define LWC_ASCON_KERNEL "rv32e_compact"
#define LWC_ASCON_KERNEL_RV32E_COMPACT
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 4
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__riscv) && __riscv_xlen == 32 && !defined(__riscv_32e) && defined(LWC_ASCON_SMALL)
#define LWC_ASCON_KERNEL "rv32imac_small"
#define LWC_ASCON_KERNEL_RV32IMAC_SMALL
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 4
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__riscv) && __riscv_xlen == 32 && !defined(__riscv_32e) && defined(__riscv_zbb) && defined(__riscv_zbkb) && defined(LWC_ASCON_FAST)
#define LWC_ASCON_KERNEL "rv32_zbkb_asm"
#define LWC_ASCON_KERNEL_RV32_ZBKB_ASM
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 1
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__riscv) && __riscv_xlen == 32 && !defined(__riscv_32e) && defined(__riscv_zbb) && defined(LWC_ASCON_FAST)
#define LWC_ASCON_KERNEL "rv32_zbb_asm"
#define LWC_ASCON_KERNEL_RV32_ZBB_ASM
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 1
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__riscv) && __riscv_xlen == 32 && !defined(__riscv_32e) && defined(LWC_ASCON_FAST)
#define LWC_ASCON_KERNEL "rv32imac_asm"
#define LWC_ASCON_KERNEL_RV32IMAC_ASM
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 1
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__riscv) && __riscv_xlen == 32 && !defined(__riscv_32e) && defined(__riscv_zbb) && defined(__riscv_zbkb)
#define LWC_ASCON_KERNEL "rv32_zbkb_compact"
#define LWC_ASCON_KERNEL_RV32_ZBKB_COMPACT
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 4
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__riscv) && __riscv_xlen == 32 && !defined(__riscv_32e)
#define LWC_ASCON_KERNEL "rv32imac_compact"
#define LWC_ASCON_KERNEL_RV32IMAC_COMPACT
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 4
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__ELF__) && !defined(__ARM_RWPI) && (defined(__SAMD51__) || (defined(__thumb2__) && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M')) && defined(LWC_ASCON_FAST)
#define LWC_ASCON_KERNEL "armv7m_asm"
#define LWC_ASCON_KERNEL_ARMV7M_ASM
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 4
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__ELF__) && !defined(__ARM_RWPI) && (defined(__SAMD51__) || (defined(__thumb2__) && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'))
#define LWC_ASCON_KERNEL "armv7m_compact"
#define LWC_ASCON_KERNEL_ARMV7M_COMPACT
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 4
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__ELF__) && !defined(__ARM_RWPI) && (defined(ARDUINO_ARCH_SAMD) || ((defined(__thumb__) && !defined(__thumb2__)) && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'))
#define LWC_ASCON_KERNEL "armv6m_compact"
#define LWC_ASCON_KERNEL_ARMV6M_COMPACT
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 4
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__AVR_HAVE_MOVW__) && defined(__AVR_HAVE_SPH__) && !defined(__AVR_TINY__)
#define LWC_ASCON_KERNEL "avr_compact"
#define LWC_ASCON_KERNEL_AVR_COMPACT
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 1
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__ELF__) && defined(__LP64__) && !defined(LWC_ASCON_SMALL) && defined(__x86_64__) && defined(__AVX512VL__) && !defined(__SSE4A__)
#define LWC_ASCON_KERNEL "amd64_avx512"
#define LWC_ASCON_KERNEL_AMD64_AVX512
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 1
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__ELF__) && defined(__LP64__) && !defined(LWC_ASCON_SMALL) && defined(__x86_64__) && defined(__BMI__) && defined(__BMI2__)
#define LWC_ASCON_KERNEL "amd64_bmi"
#define LWC_ASCON_KERNEL_AMD64_BMI
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 1
#elif LWC_ASCON_TAKES_ASSEMBLY && defined(__ELF__) && defined(__LP64__) && !defined(LWC_ASCON_SMALL) && defined(__aarch64__) && defined(__ARM_FEATURE_UNALIGNED) && (defined(LWC_ASCON_MISALIGNED) || (defined(__unix__) && __STDC_HOSTED__))
#define LWC_ASCON_KERNEL "aarch64_asm"
#define LWC_ASCON_KERNEL_AARCH64_ASM
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 1
#define LWC_ASCON_KERNEL_ALIGNMENT 1
#elif (defined(_WIN64) || (defined(__SIZEOF_POINTER__) && __SIZEOF_POINTER__ == 8)) && !defined(LWC_ASCON_SMALL)
#define LWC_ASCON_KERNEL "opt64"
#define LWC_ASCON_KERNEL_OPT64
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 0
#define LWC_ASCON_KERNEL_ALIGNMENT 1
#elif !(defined(__thumb__) && !defined(__thumb2__)) && defined(LWC_ASCON_FAST)
#define LWC_ASCON_KERNEL "opt32"
#define LWC_ASCON_KERNEL_OPT32
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 0
#define LWC_ASCON_KERNEL_ALIGNMENT 1
#else
#define LWC_ASCON_KERNEL "opt32_compact"
#define LWC_ASCON_KERNEL_OPT32_COMPACT
#define LWC_ASCON_KERNEL_IS_ASSEMBLY 0
#define LWC_ASCON_KERNEL_ALIGNMENT 1
#endif

#endif
