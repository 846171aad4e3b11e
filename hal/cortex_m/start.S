/* Reset and fault entry, in the instructions that every Cortex-M has. The program runs on the
 * process stack, so that the fault handler has a stack even after an overflow. */
    .syntax unified
    .thumb

#define CONTROL_PROCESS_STACK 2

    .section .reset, "ax"
    .word hal_stack_top
    .word hal_reset
    .rept 14
    .word hal_exception
    .endr
    .org  256                       /* a platform may forbid this much, to make NULL trap */

    .section .text.hal_reset, "ax"
    .globl hal_reset
    .type hal_reset, %function
hal_reset:
    mov   r0, sp
    msr   psp, r0
    movs  r0, #CONTROL_PROCESS_STACK
    msr   control, r0
    isb

    ldr   r0, =hal_data_start
    ldr   r1, =hal_data_load
    ldr   r2, =hal_data_end
    subs  r2, r2, r0
    bl    memcpy
    ldr   r0, =hal_bss_start
    movs  r1, #0
    ldr   r2, =hal_bss_end
    subs  r2, r2, r0
    bl    memset

    bl    hal_init
    bl    firmware_main             /* with the clock that hal_init returned */
    .size hal_reset, . - hal_reset

    .section .text.hal_exception, "ax"
    .type hal_exception, %function
hal_exception:
    mrs   r0, psp
    bl    hal_report_fault
    .size hal_exception, . - hal_exception
