/* The registers of sim/models/avr_main.cpp. Arguments and results end at r25. */
#define DATA 0xf0
#define FLUSH 0xf1
#define LATCH 0xf2
#define CYCLES 0xf8

    .text
    .globl hal_init, hal_read_byte, hal_write_byte, hal_flush, hal_time
hal_init:
    clr   r22
    clr   r23
    movw  r24, r22
    ret

hal_read_byte:
    lds   r24, DATA
    clr   r25
    ret

hal_write_byte:
    sts   DATA, r24
    ret

hal_flush:
    sts   FLUSH, r1
    ret

hal_time:
    sts   LATCH, r1
    .irp byte, 0, 1, 2, 3, 4, 5, 6, 7
    lds   18 + \byte, CYCLES + \byte
    .endr
    ret
