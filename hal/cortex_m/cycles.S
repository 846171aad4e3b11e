/* A chip's cycles, from the DWT or SysTick. Each reading adds the cycles since the one before to a
 * total of 64 bits, and takes no branch.
 *
 *   r0, r1   the cycles since the last reading, then the total
 *   r2       scratch
 *   r3       an address
 */
#if defined HAL_COUNTER_DWT || defined HAL_COUNTER_SYSTICK
    .syntax unified
    .thumb

#define DWT_CYCCNT 0xe0001004
#define SYST_CSR 0xe000e010
#define SYST_CVR_OFFSET 8

    .section .timing, "ax"
    .balign 64
    .globl hal_time
    .type hal_time, %function
hal_time:
#ifdef HAL_COUNTER_DWT
    ldr   r3, =DWT_CYCCNT
    ldr   r0, [r3]
    ldr   r3, =total
    ldr   r1, [r3]                  /* the low word is the last reading */
    subs  r0, r0, r1
    movs  r1, #0
#else
    /* SysTick has 24 bits and counts down. Each reading restarts it, so COUNTFLAG is set only if
     * this one interval was too long. That adds 2^56, which the host takes for no figure. */
    ldr   r3, =SYST_CSR
    ldr   r0, [r3, #SYST_CVR_OFFSET]
    ldr   r1, [r3]
    str   r0, [r3, #SYST_CVR_OFFSET]
    negs  r0, r0
    lsls  r0, r0, #8
    lsrs  r0, r0, #8
    lsrs  r1, r1, #16               /* COUNTFLAG is the highest bit */
    lsls  r1, r1, #24
    ldr   r3, =total
#endif
    ldr   r2, [r3]
    adds  r0, r0, r2
    ldr   r2, [r3, #4]
    adcs  r1, r1, r2
    stmia r3!, {r0, r1}
    bx    lr
    .size hal_time, . - hal_time

    .bss
    .balign 4
total:
    .zero 8
#endif
