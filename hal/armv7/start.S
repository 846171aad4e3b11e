/* Reset and trap entry, in ARM mode at PL1. */
    .syntax unified
    .arm

#define CPACR_NEON (0xf << 20)
#define FPEXC_ENABLE (1 << 30)
#define TRAP_ARMV7 0x10000 /* HAL_TRAP_ARMV7 */

    .section .reset, "ax"
    .globl hal_reset
    .type hal_reset, %function
hal_reset:
    ldr   r0, =hal_vectors
    mcr   p15, 0, r0, c12, c0, 0    /* VBAR */
    ldr   sp, =hal_stack_top
    mov   r0, #CPACR_NEON
    mcr   p15, 0, r0, c1, c0, 2
    isb
    mov   r0, #FPEXC_ENABLE
    vmsr  fpexc, r0

    ldr   r0, =hal_data_start
    ldr   r1, =hal_data_load
    ldr   r2, =hal_data_end
    sub   r2, r2, r0
    bl    memcpy
    ldr   r0, =hal_bss_start
    mov   r1, #0
    ldr   r2, =hal_bss_end
    sub   r2, r2, r0
    bl    memset

    bl    hal_init
    b     firmware_main             /* with the clock that hal_init returned */
    .size hal_reset, . - hal_reset

    .section .text.hal_vectors, "ax"
    .balign 32
    .type hal_vectors, %function
hal_vectors:
    b     hal_reset
    b     .Lundefined
    b     .Lsupervisor_call
    b     .Lprefetch_abort
    b     .Ldata_abort

/* Each leaves the cause in r0, the instruction's address in r1 and the address it used in r2. */
.Lundefined:
    mov   r0, #1 << 8
    b     1f
.Lsupervisor_call:
    mov   r0, #2 << 8
1:  mrs   r2, spsr
    tst   r2, #1 << 5               /* Thumb */
    subeq r1, lr, #4
    subne r1, lr, #2
    mov   r2, #0
    b     .Lreport
.Lprefetch_abort:
    mov   r0, #3 << 8
    sub   r1, lr, #4
    mov   r2, r1
    b     .Lreport
.Ldata_abort:
    mrc   p15, 0, r0, c5, c0, 0     /* DFSR */
    and   r0, r0, #0xf
    orr   r0, r0, #4 << 8
    sub   r1, lr, #8
    mrc   p15, 0, r2, c6, c0, 0     /* DFAR */
.Lreport:
    cps   #0x13                     /* back to supervisor mode, for the program's own lr */
    orr   r0, r0, #TRAP_ARMV7
    bic   r3, lr, #1
    ldr   sp, =hal_stack_top        /* the old sp may be what went wrong */
    b     firmware_trap
    .size hal_vectors, . - hal_vectors
