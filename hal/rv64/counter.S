/* The counter, which has 64 bits. Start-up and stack measurement are those of hal/rv32/. */

    .section .timing, "ax"
    .balign 64
    .globl hal_time
    .type hal_time, @function
hal_time:
    csrr  a0, mcycle
    ret
    .size hal_time, . - hal_time
