/* PMCCNTR has 32 bits. It has rolled over if it is below the last reading, so one timing may span
 * up to 2^32 counts. Carrying without a branch keeps the cost of a read fixed. */
    .syntax unified
    .arm

    .section .text.hal_time, "ax"
    .balign 64
    .globl hal_time
    .type hal_time, %function
hal_time:
    mrc   p15, 0, r0, c9, c13, 0
    ldr   r3, =last_reading
    ldr   r2, [r3]
    ldr   r1, [r3, #4]
    cmp   r0, r2
    addlo r1, r1, #1
    stm   r3, {r0, r1}
    bx    lr
    .size hal_time, . - hal_time

    .bss
    .balign 4
last_reading:
    .zero 8
