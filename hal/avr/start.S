/* Reset. No interrupt is ever enabled, so there is no other vector.
 *
 *   X  destination      r25:r24  its end      RAMPZ:Z  source in flash
 */

.macro load_pair low, value
    ldi   \low, lo8(\value)
    ldi   \low + 1, hi8(\value)
.endm

.macro copy_from_flash start, end, source
    load_pair 26, \start
    load_pair 24, \end
    load_pair 30, \source
    ldi   r16, hh8(\source)
    rcall copy
.endm

#define SPL 0x3d
#define SPH 0x3e
#define RAMPZ 0x3b

    .section .reset, "ax"
    .globl hal_reset
hal_reset:
    clr   r1
    load_pair 28, hal_stack_top-1
    out   SPH, r29
    out   SPL, r28
    copy_from_flash hal_constants_start, hal_constants_end, hal_constants_load
    copy_from_flash hal_data_start, hal_data_end, hal_data_load
    out   RAMPZ, r1

    load_pair 24, hal_bss_start
    load_pair 22, 0
    load_pair 20, hal_bss_end
    sub   r20, r24
    sbc   r21, r25
    call  memset
    call  hal_init
    call  firmware_main             /* with the clock that hal_init returned */

copy:
    out   RAMPZ, r16
    rjmp  2f
1:  elpm  r0, Z+
    st    X+, r0
2:  cp    r26, r24
    cpc   r27, r25
    brne  1b
    ret
