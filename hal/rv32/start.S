/* Reset and trap entry, for RV64 too. The linker script gives gp nothing to address. */

/* Does nothing for a section that runs where it was loaded. */
.macro copy_to_ram section
    la    a0, hal_\section\()_start
    la    a1, hal_\section\()_end
    la    a2, hal_\section\()_load
    bne   a0, a2, 3f
    j     4f
2:  lw    t0, 0(a2)
    sw    t0, 0(a0)
    addi  a0, a0, 4
    addi  a2, a2, 4
3:  bltu  a0, a1, 2b
4:
.endm

    .section .reset, "ax"
    .globl hal_reset
    .type hal_reset, @function
hal_reset:
#if __riscv_xlen == 32
    /* Some chips boot from an alias of their flash, where pc-relative addresses are wrong. */
    lui   t0, %hi(1f)
    jalr  zero, %lo(1f)(t0)
#endif
#ifdef HAL_WITHOUT_MACHINE_CSRS
1:  la    sp, hal_stack_top
    call  hal_report_halt           /* while the variables of the halted run are still there */
#else
1:  csrci mstatus, 8                /* earlier firmware may have left interrupts on */
    la    t0, hal_trap
    csrw  mtvec, t0
    la    sp, hal_stack_top
#endif

    copy_to_ram constants
    copy_to_ram data

    la    a0, hal_bss_start
    la    a1, hal_bss_end
    j     5f
4:  sw    zero, 0(a0)
    addi  a0, a0, 4
5:  bltu  a0, a1, 4b

    /* Not zero and not alike, so that a function that changes one shows. */
    li    gp, 0x5a1
    li    tp, 0x5b4

    call  hal_init
    tail  firmware_main             /* with the clock that hal_init returned */
    .size hal_reset, . - hal_reset

#ifdef HAL_WITHOUT_MACHINE_CSRS
/* A platform that can tell that its core had halted replaces this, and calls firmware_trap. */
    .section .text.hal_report_halt, "ax"
    .weak hal_report_halt
    .type hal_report_halt, @function
hal_report_halt:
    ret
    .size hal_report_halt, . - hal_report_halt
#else
    .section .text.hal_trap, "ax"
    .balign 256                     /* Ibex and CV32E40P ignore the low 8 bits of mtvec */
    .type hal_trap, @function
hal_trap:
    la    sp, hal_stack_top         /* the old sp may be what went wrong */
    csrr  a0, mcause
    slli  a0, a0, __riscv_xlen - 12 /* some cores keep status above the 12 bits of the cause */
    srli  a0, a0, __riscv_xlen - 12
    csrr  a1, mepc
    csrr  a2, mtval
    mv    a3, ra
    tail  firmware_trap
    .size hal_trap, . - hal_trap
#endif
