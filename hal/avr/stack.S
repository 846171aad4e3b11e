/* Stack measurement. Each routine's return address lies just below its caller's frame.
 *
 *   X  position      r25:r24  the last free byte, then the result      r18  the pattern
 */
#define SPL 0x3d
#define SPH 0x3e
#define PATTERN 0xa7
#define RETURN_BYTES 2

.macro start_at_bottom
    ldi   r26, lo8(hal_stack_bottom)
    ldi   r27, hi8(hal_stack_bottom)
    in    r24, SPL
    in    r25, SPH
    ldi   r18, PATTERN
.endm

    .text
    .globl hal_paint_stack, hal_stack_used
hal_paint_stack:
    start_at_bottom
1:  st    X+, r18
    cp    r24, r26
    cpc   r25, r27
    brsh  1b
    ret

hal_stack_used:
    start_at_bottom
1:  ld    r0, X+
    cp    r0, r18
    breq  1b
    adiw  r24, RETURN_BYTES + 2
    sub   r24, r26
    sbc   r25, r27
    movw  r22, r24
    clr   r24
    clr   r25
    ret
