/* Counts instructions with a 32-bit timer, under an emulator that gives each the same time.
 * 512 ticks last HAL_INSTRUCTIONS_IN_512_TICKS instructions. An instruction takes over four ticks
 * and an interval is read to within one, so rounding gives the exact count. One timing may span
 * 2^32 ticks; SysTick's 24 bits would be too few for slow code. */
#ifdef HAL_TIMER_VALUE
    .syntax unified
    .thumb

    .section .timing, "ax"
    .balign 64
    .globl hal_time
    .type hal_time, %function
hal_time:
#ifdef HAL_TIMER_CAPTURE
    ldr   r0, =HAL_TIMER_CAPTURE
    movs  r1, #1
    str   r1, [r0]
#endif
    ldr   r0, =HAL_TIMER_VALUE
    ldr   r0, [r0]
    ldr   r3, =readings
    ldr   r1, [r3, #8]
    str   r0, [r3, #8]
    subs  r0, r0, r1                /* ticks since the last reading */

    movs  r2, #HAL_INSTRUCTIONS_IN_512_TICKS
    lsls  r1, r0, #23
    lsrs  r1, r1, #23
    muls  r1, r2, r1
    lsrs  r0, r0, #9
    muls  r0, r2, r0
    lsrs  r1, r1, #9                /* the carry rounds */
    adcs  r0, r0, r1

    ldr   r2, [r3]
    movs  r1, #0
    adds  r0, r0, r2
    ldr   r2, [r3, #4]
    adcs  r1, r1, r2
    stmia r3!, {r0, r1}
    bx    lr
    .size hal_time, . - hal_time

    .bss
    .balign 4
readings:
    .zero 8                         /* instructions so far */
    .zero 4                         /* the timer's last value */
#endif
