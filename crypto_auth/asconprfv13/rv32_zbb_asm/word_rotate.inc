/* Generated from src/common/rv32/rotate/zbb.inc. Do not edit. */
/* Word rotation with Zbb. */

#ifndef __riscv_zbb
#error "this implementation needs the Zbb extension: add _zbb to -march"
#endif

/* dst = src >>> amount, for 0 < amount < 32. */
.macro rotate dst, src, amount, spare
    rori    \dst, \src, \amount
.endm
