/* Reset and trap entry, at EL1. */

#define CPACR_NEON (3 << 20)
#define TRAP_AARCH64 0x20000 /* HAL_TRAP_AARCH64 */

    .section .reset, "ax"
    .globl hal_reset
    .type hal_reset, %function
hal_reset:
    ldr   x0, =hal_vectors
    msr   vbar_el1, x0
    ldr   x0, =hal_stack_top
    mov   sp, x0
    mov   x0, #CPACR_NEON
    msr   cpacr_el1, x0
    isb

    ldr   x0, =hal_data_start
    ldr   x1, =hal_data_load
    ldr   x2, =hal_data_end
    sub   x2, x2, x0
    bl    memcpy
    ldr   x0, =hal_bss_start
    mov   w1, #0
    ldr   x2, =hal_bss_end
    sub   x2, x2, x0
    bl    memset

    bl    hal_init
    b     firmware_main             /* with the clock that hal_init returned */
    .size hal_reset, . - hal_reset

    .section .text.hal_vectors, "ax"
    .balign 2048
    .type hal_vectors, %function
hal_vectors:
    .zero 0x200                     /* the only vector in use: synchronous, from EL1 on its own sp */
    ldr   x0, =hal_stack_top        /* the old sp may be what went wrong */
    mov   sp, x0
    mrs   x4, esr_el1
    and   w0, w4, #0x3f             /* the fault status */
    lsr   w4, w4, #26               /* the exception class */
    orr   w0, w0, w4, lsl #8
    orr   w0, w0, #TRAP_AARCH64
    mrs   x1, elr_el1
    mrs   x2, far_el1
    mov   x3, x30
    b     firmware_trap
    .size hal_vectors, . - hal_vectors
