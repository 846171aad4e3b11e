/* Generated from src/ascon/avr/arguments.inc. Do not edit. */
/* The arguments of an AEAD, which its entry points leave in r8-r25 and then push. They follow the
 * state in the frame. */

#define PUSHED(register) (STATE_BYTES + (register) - 8)
#define DECRYPTING PUSHED(8) /* 0 to encrypt; for SUPERCOP, else &mlen */
#define TAG PUSHED(10)
#define KEY PUSHED(12)
#define NONCE PUSHED(14)
#define AD_LENGTH PUSHED(16)
#define AD PUSHED(18)
#define MESSAGE_LENGTH PUSHED(20)
#define MESSAGE PUSHED(22)
#define OUTPUT PUSHED(24)
#define FRAME_BYTES PUSHED(26)

.macro push_arguments
    .irp number, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8
    push    \number
    .endr
.endm

/* Sets the zero flag when encrypting. */
.macro test_direction
    fetch   18, DECRYPTING
    or      r18, r19
.endm
