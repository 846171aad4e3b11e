/* Generated from src/common/rv32/target.inc. Do not edit. */
/* What all RV32 assembly starts with. */

#if !defined(__riscv) || __riscv_xlen != 32 || defined(__riscv_32e) || defined(__riscv_abi_rve)
#error "this implementation needs 32-bit RISC-V with 32 registers"
#endif

#include "api.h"
#include "symbols.inc"
#include "parts.inc"
