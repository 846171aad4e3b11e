/* The counter, read as high, low, high. If the low half rolled over in between, its top bit tells
 * which high half it belongs to. Choosing without a branch keeps the cost of a read fixed. */

#ifdef HAL_COUNTER_SOC
#include "platform/soc.h"
#endif

    .section .timing, "ax"
    .balign 64
    .globl hal_time
    .type hal_time, @function
hal_time:
#ifdef HAL_COUNTER_CSR
    /* A vendor's counter of 32 bits. The high half counts how often it was seen to roll over. */
    csrr  a0, HAL_COUNTER_CSR
    la    t1, last_reading
    lw    t0, 0(t1)
    lw    a1, 4(t1)
    sltu  t0, a0, t0
    add   a1, a1, t0
    sw    a0, 0(t1)
    sw    a1, 4(t1)
#else
#if defined HAL_COUNTER_SOC
    li    t1, SOC_CYCLES + SOC_IO_OFFSET
    lw    t0, 4(t1)
    lw    a0, 0(t1)
    lw    a1, 4(t1)
#elif defined HAL_COUNTER_CYCLE
    rdcycleh t0
    rdcycle  a0
    rdcycleh a1
#else
    csrr  t0, mcycleh
    csrr  a0, mcycle
    csrr  a1, mcycleh
#endif
    srai  t1, a0, 31                /* all ones: not rolled over yet, so take the first */
    xor   t0, t0, a1
    and   t0, t0, t1
    xor   a1, a1, t0
#endif
    ret
    .size hal_time, . - hal_time

#ifdef HAL_COUNTER_CSR
    .bss
    .balign 4
last_reading:
    .zero 8
#endif
