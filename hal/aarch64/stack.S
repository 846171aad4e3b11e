/* Stack measurement. Neither routine has a frame, so sp is the caller's. */

#define PATTERN 0x5ac3e17d

    .section .text.hal_paint_stack, "ax"
    .globl hal_paint_stack
    .type hal_paint_stack, %function
hal_paint_stack:
    ldr   x0, =hal_stack_bottom
    ldr   w1, =PATTERN
1:  str   w1, [x0], #4
    cmp   sp, x0
    b.hi  1b
    ret
    .size hal_paint_stack, . - hal_paint_stack

    .section .text.hal_stack_used, "ax"
    .globl hal_stack_used
    .type hal_stack_used, %function
hal_stack_used:
    ldr   x0, =hal_stack_bottom
    ldr   w1, =PATTERN
1:  ldr   w2, [x0]
    cmp   w2, w1
    b.ne  2f
    add   x0, x0, #4
    cmp   sp, x0
    b.hi  1b
2:  sub   x0, sp, x0
    ret
    .size hal_stack_used, . - hal_stack_used
