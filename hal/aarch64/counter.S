/* The cycle counter of the PMU, which has 64 bits. */

    .section .text.hal_time, "ax"
    .balign 64
    .globl hal_time
    .type hal_time, %function
hal_time:
    mrs   x0, pmccntr_el0
    ret
    .size hal_time, . - hal_time
