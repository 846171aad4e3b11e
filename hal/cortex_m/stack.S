/* Stack measurement. Neither routine has a frame, so sp is the caller's. */
    .syntax unified
    .thumb

#define PATTERN 0x5ac3e17d

    .section .text.hal_paint_stack, "ax"
    .globl hal_paint_stack
    .type hal_paint_stack, %function
hal_paint_stack:
    ldr   r0, =hal_stack_bottom
    ldr   r1, =PATTERN
    mov   r3, sp
1:  stmia r0!, {r1}
    cmp   r0, r3
    blo   1b
    bx    lr
    .size hal_paint_stack, . - hal_paint_stack

    .section .text.hal_stack_used, "ax"
    .globl hal_stack_used
    .type hal_stack_used, %function
hal_stack_used:
    ldr   r0, =hal_stack_bottom
    ldr   r1, =PATTERN
    mov   r3, sp
1:  ldr   r2, [r0]
    cmp   r2, r1
    bne   2f
    adds  r0, r0, #4
    cmp   r0, r3
    blo   1b
2:  subs  r0, r3, r0
    bx    lr
    .size hal_stack_used, . - hal_stack_used
