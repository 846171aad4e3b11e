/* Stack measurement. Neither routine has a frame, so sp is the caller's. */

#define PATTERN 0x5ac3e17d

    .section .text.hal_paint_stack, "ax"
    .globl hal_paint_stack
    .type hal_paint_stack, @function
hal_paint_stack:
    la    t0, hal_stack_bottom
    li    t1, PATTERN
1:  sw    t1, 0(t0)
#ifdef __riscv_32e
    addi  t0, t0, 4                 /* its sp is only a multiple of 4 */
#else
    sw    t1, 4(t0)                 /* both ends are 16-byte aligned */
    sw    t1, 8(t0)
    sw    t1, 12(t0)
    addi  t0, t0, 16
#endif
    bltu  t0, sp, 1b
    ret
    .size hal_paint_stack, . - hal_paint_stack

    .section .text.hal_stack_used, "ax"
    .globl hal_stack_used
    .type hal_stack_used, @function
hal_stack_used:
    la    t0, hal_stack_bottom
    li    t1, PATTERN
1:  lw    t2, 0(t0)
    bne   t2, t1, 2f
    addi  t0, t0, 4
    bltu  t0, sp, 1b
2:  sub   a0, sp, t0
    ret
    .size hal_stack_used, . - hal_stack_used
